// A property's stored bytes to its text, spelled as the mapper saves it. Where
// the mapper's spelling would read back as another value (a float cut to six
// decimals, a bare `#` or line break), the nearest one that does not is used.
import { malformed } from "../diagnostics/input_error.ts";
import { count } from "../diagnostics/wording.ts";
import { ByteReader } from "../syntax/byte_reader.ts";
import { alignmentOf } from "./layout.ts";
import type {
  BaseType,
  EnumType,
  IntegerType,
  Property,
  RecordType,
  StructType,
} from "./schema.ts";
import { alignmentOfValue, RECORD_ALIGNMENT } from "./value_alignment.ts";
import { spellFloat, spellText, spellToken } from "./value_spelling.ts";

/** The string that has this hash, if it is known. */
export type NameOfHash = (hash: bigint) => string | undefined;

const utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * The text that encodes to `bytes`. A hash with no known string is written
 * `<hash:…>`, and bytes that are not UTF-8 become U+FFFD.
 *
 * @throws {InputError} If the bytes are not a value of that type.
 */
export function valueToText(
  property: Property,
  bytes: Uint8Array,
  nameOfHash: NameOfHash,
): string {
  const decoder = new ValueDecoder(bytes, nameOfHash);
  return decoder.whole(decoder.property(property));
}

class ValueDecoder extends ByteReader {
  constructor(bytes: Uint8Array, private readonly nameOfHash: NameOfHash) {
    super(bytes);
  }

  /** Gives `text` back if it accounts for every byte. */
  whole(text: string): string {
    if (this.remaining === 0) return text;
    throw malformed(`The value is ${count(this.remaining, "byte")} too long`);
  }

  property(property: Property): string {
    const { base, key } = property;
    if (key) return this.#toEnd(() => this.#entry(property, key));
    if (property.isArray) {
      const isCounted = base.size === 0 && this.remaining > 0;
      return isCounted
        ? this.#counted(base)
        : this.#toEnd(() => this.#token(base));
    }
    switch (base.kind) {
      case "string":
        return spellText(utf8.decode(this.take(this.remaining)));
      case "hash":
      case "reference":
        return spellText(this.#name());
      case "record":
        return this.#record(base);
      case "struct":
        return this.#fields(base);
      default:
        return this.#token(base);
    }
  }

  #toEnd(next: () => string): string {
    const parts = [];
    while (this.remaining > 0) parts.push(next());
    return parts.join(" ");
  }

  #entry({ base, isArray }: Property, key: BaseType): string {
    const name = this.#token(key);
    if (isArray) return `${name} ${spellToken(this.#counted(base))}`;
    this.#align(base.size);
    return `${name} ${this.#token(base)}`;
  }

  #counted(type: BaseType): string {
    const length = this.#align(4).u32();
    if (length > 0) this.#align(type.size);
    const tokens = [];
    while (tokens.length < length) tokens.push(this.#token(type));
    return tokens.join(" ");
  }

  #token(type: BaseType): string {
    switch (type.kind) {
      case "integer":
        return String(this.#integer(type));
      case "bool":
        return this.u8() ? "True" : "False";
      case "float":
        return spellFloat(this.#float(type.size), type.size);
      case "enum":
        return this.#entryName(type);
      case "string":
        return spellToken(utf8.decode(this.#sized(1)));
      case "hash":
      case "reference":
        return spellToken(this.#name());
      case "struct":
        return spellToken(this.#fields(type));
      case "record": {
        const bytes = this.#sized(RECORD_ALIGNMENT);
        const inner = new ValueDecoder(bytes, this.nameOfHash);
        return spellToken(inner.whole(inner.#record(type)));
      }
    }
  }

  #fields({ fields }: StructType): string {
    return fields.map(({ type }) => this.#token(type)).join(" ");
  }

  /** Fields at their default are empty, or left out after the last other. */
  #record({ fields }: RecordType): string {
    const words = [];
    for (const field of fields.properties.values()) {
      if (this.remaining === 0) break;
      const bytes = this.#sized(alignmentOfValue(field));
      if (bytes.length === 0) continue;
      const text = valueToText(field, bytes, this.nameOfHash);
      words.push(field.name, spellToken(text));
    }
    return words.join(" ");
  }

  #integer(
    { size, isSigned }: Pick<IntegerType, "size" | "isSigned">,
  ): number | bigint {
    this.#align(size);
    if (size === 1) return isSigned ? this.u8() << 24 >> 24 : this.u8();
    if (size === 2) return isSigned ? this.i16() : this.u16();
    if (size === 4) return isSigned ? this.i32() : this.u32();
    return isSigned ? BigInt.asIntN(64, this.u64()) : this.u64();
  }

  #float(size: number): number {
    const { buffer, byteOffset } = this.#align(size).take(size);
    const view = new DataView(buffer, byteOffset);
    const value = size === 4
      ? view.getFloat32(0, true)
      : view.getFloat64(0, true);
    if (Number.isFinite(value)) return value;
    throw malformed(`${value} is not a finite number`);
  }

  #entryName({ size, values }: EnumType): string {
    const value = this.#integer({ size, isSigned: size === 4 });
    for (const [name, its] of values) if (its === value) return name;
    return String(value);
  }

  #name(): string {
    const hash = this.#align(8).u64();
    return hash === 0n ? "" : this.nameOfHash(hash) ?? spellHash(hash);
  }

  #sized(alignment: number): Uint8Array {
    const length = this.#align(4).u32();
    if (length > 0) this.#align(alignment);
    return this.take(length);
  }

  #align(size: number): this {
    this.skip(-this.offset & (alignmentOf(size) - 1));
    return this;
  }
}

/** Stands for a string of which only the hash is known. */
export function spellHash(hash: bigint): string {
  return `<hash:${hash.toString(16).padStart(16, "0")}>`;
}
