// A property's text to the bytes that the engine stores for it.
import type { Symbols } from "../core/symbols.ts";
import { malformed } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { count, quote } from "../diagnostics/wording.ts";
import { splitTokens, unescape } from "../syntax/tokens.ts";
import { alignmentOf } from "./layout.ts";
import { readBool, readEnum, readFloat, readInteger } from "./scalars.ts";
import {
  type BaseType,
  type EntityType,
  findProperty,
  isRemovedId,
  type Property,
  type RecordType,
  type StructType,
} from "./schema.ts";
import { Undeclared } from "./undeclared.ts";
import { alignmentOfValue, RECORD_ALIGNMENT } from "./value_alignment.ts";
import { ValueBuffer } from "./value_buffer.ts";

const NO_BYTES = new Uint8Array();
const NONE: never[] = [];
const utf8 = new TextEncoder();

export interface EncodedValue {
  bytes: Uint8Array;
  /** The symbols of the hashed strings that go into the file's string table. */
  strings: number[];
  /** The prototypes that it names, by their current ids; "" for none. */
  references: { target: EntityType; name: string; isNullable: boolean }[];
}

export class ValueEncoder {
  readonly #buffer = new ValueBuffer();
  #symbol = 0;
  #text = "";
  /** The text is not UTF-8, so it is held as a character for each byte. */
  #isRaw = false;
  #strings: number[] = [];
  #references: EncodedValue["references"] = [];

  constructor(private readonly symbols: Symbols) {}

  /** @throws {InputError} If the text is not, as a whole, a value of that type. */
  encode(property: Property, symbol: number): EncodedValue {
    this.#symbol = symbol;
    this.#text = this.symbols.text(symbol);
    this.#isRaw = this.#text.includes("\uFFFD");
    if (this.#isRaw) {
      const bytes = this.symbols.bytes(symbol);
      this.#text = Array.from(bytes, (b) => String.fromCharCode(b)).join("");
    }
    this.#strings = [];
    this.#references = [];
    this.#buffer.length = 0;
    this.#property(this.#buffer, property, this.#text);
    return {
      bytes: this.#buffer.take(),
      strings: trimmed(this.#strings),
      references: trimmed(this.#references),
    };
  }

  #property(out: ValueBuffer, property: Property, text: string): void {
    const { base, key } = property;
    if (key) this.#dictionary(out, property, key, splitTokens(text));
    else if (property.isArray) {
      const tokens = splitTokens(text);
      // The count of fixed-size elements follows from the value's size.
      const isCounted = base.kind === "string" ||
        (base.kind === "record" && text !== "");
      if (isCounted) out.integer(4, tokens.length);
      this.#elements(out, property, tokens);
    } else if (base.kind === "string") out.append(this.#bytes(unescape(text)));
    else if (base.kind === "record") out.append(this.#record(base, text));
    else if (base.kind === "struct") this.#fields(out, base, text);
    else this.#single(out, base, text, property);
  }

  #elements(out: ValueBuffer, property: Property, tokens: string[]): void {
    for (const token of tokens) {
      this.#single(out, property.base, token, property);
    }
  }

  #dictionary(
    out: ValueBuffer,
    property: Property,
    key: BaseType,
    tokens: string[],
  ): void {
    if (tokens.length % 2 !== 0) {
      throw malformed(`The key ${quote(tokens.at(-1)!)} has no value`);
    }
    for (let at = 0; at < tokens.length; at += 2) {
      const listed = this.#strings.length;
      this.#single(out, key, tokens[at], property);
      // The engine lists a key that is a hashed string, and none that is an id.
      if (key.kind === "reference") this.#strings.length = listed;
      const value = tokens[at + 1];
      const elements = property.isArray
        ? splitTokens(unescape(value))
        : [value];
      if (property.isArray) out.integer(4, elements.length);
      if (elements.length > 0) out.align(alignmentOf(property.base.size));
      this.#elements(out, property, elements);
    }
  }

  /** @param property Absent inside a struct, whose strings are not listed. */
  #single(
    out: ValueBuffer,
    type: BaseType,
    text: string,
    property?: Property,
  ): void {
    switch (type.kind) {
      case "integer":
        return out.integer(type.size, readInteger(type, text));
      case "bool":
        return out.integer(1, readBool(text));
      case "float":
        return out.float(type.size, readFloat(type.size, text));
      case "enum":
        return out.integer(type.size, readEnum(type, unescape(text)));
      case "string":
        return out.sized(this.#bytes(unescape(text)));
      case "hash":
        return this.#hash(out, unescape(text), property !== undefined);
      case "reference": {
        const { target } = type;
        const written = unescape(text);
        const name = target.prototypeRenames.get(written) ?? written;
        const isNullable = property?.isNullable ?? false;
        const shown = isRemovedId(target, written) ? written : name;
        this.#references.push({ target, name: shown, isNullable });
        return this.#hash(out, name, true);
      }
      case "struct":
        return this.#fields(out, type, unescape(text));
      case "record":
        return out.sized(this.#record(type, unescape(text)), RECORD_ALIGNMENT);
    }
  }

  #hash(out: ValueBuffer, text: string, isListed: boolean): void {
    const symbol = text === this.#text
      ? this.#symbol
      : this.symbols.ofBytes(this.#bytes(text));
    if (isListed && text !== "") this.#strings.push(symbol);
    out.integer(8, this.symbols.hash(symbol));
  }

  #fields(out: ValueBuffer, { name, fields }: StructType, text: string): void {
    if (fields.length === 1) return this.#single(out, fields[0].type, text);
    const tokens = splitTokens(text);
    if (tokens.length !== fields.length) {
      const names = fields.map((field) => field.name).join(" ");
      const found = count(tokens.length, "value");
      throw malformed(`${quote(text)} has ${found}; ${name} is \`${names}\``);
    }
    fields.forEach(({ type }, at) => this.#single(out, type, tokens[at]));
  }

  /** `Name value Name value`. Fields at their default after the last are left out. */
  #record({ name, fields }: RecordType, text: string): Uint8Array {
    const tokens = splitTokens(text).map(unescape);
    if (tokens.length % 2 !== 0) {
      throw malformed(`The field ${quote(tokens.at(-1)!)} has no value`);
    }
    const listed = this.#strings.length;
    const out = new ValueBuffer();
    const values = new Map<Property, Uint8Array>();
    let lastId = 0;
    for (let at = 0; at < tokens.length; at += 2) {
      const field = findProperty(fields, tokens[at]);
      if (field === undefined) {
        const hint = hintAmong(tokens[at], fields.properties.keys());
        const message = `${name} has no field ${quote(tokens[at])}`;
        throw new Undeclared(tokens[at], message, hint);
      }
      if (values.has(field)) throw malformed(`${field.name} is given twice`);
      this.#property(out, field, tokens[at + 1]);
      const bytes = out.take();
      const isDefault = field.isPlain && bytes.every((byte) => byte === 0);
      values.set(field, isDefault ? NO_BYTES : bytes);
      if (!isDefault && bytes.length > 0) lastId = Math.max(lastId, field.id);
    }
    for (const field of fields.properties.values()) {
      if (field.id > lastId) break;
      out.sized(values.get(field) ?? NO_BYTES, alignmentOfValue(field));
    }
    // The engine lists no string that is inside a ref type.
    this.#strings.length = listed;
    return out.take();
  }

  #bytes(text: string): Uint8Array {
    return this.#isRaw
      ? Uint8Array.from(text, (character) => character.charCodeAt(0))
      : utf8.encode(text);
  }
}

/** A copy with no room to grow, which thousands of values would each keep. */
function trimmed<T>(list: T[]): T[] {
  return list.length === 0 ? NONE : list.slice();
}
