import type { Symbols } from "../core/symbols.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { Suggester } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import { type Features, NO_FEATURES } from "../schema/features.ts";
import {
  type EntityType,
  findProperty,
  type Property,
  REMOVED,
  type Schema,
} from "../schema/schema.ts";
import { Undeclared } from "../schema/undeclared.ts";
import { ValueEncoder } from "../schema/value_encoder.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { parseDecimal } from "../syntax/numbers.ts";
import { splitTokens } from "../syntax/tokens.ts";
import type { Line, Lines, Rejection, Value } from "./setting.ts";

type Refusal = Omit<Rejection, keyof Line>;

interface StorableKey {
  property: Property;
  isRenamed: boolean;
  /** By the symbol of their text. */
  values: Map<number, Value | Refusal>;
}

type Key = StorableKey | Refusal | "directive" | null;

/** Understands the lines of one type, each distinct key and value only once. */
export class SettingReader {
  /** By symbol; `null` for `$Text`, `_` and removed keys, which set no property. */
  readonly #keys = new Map<number, Key>();
  readonly #encoder: ValueEncoder;
  readonly #suggester = new Suggester(() => this.type.properties.keys());

  constructor(
    readonly type: EntityType,
    private readonly schema: Schema,
    private readonly symbols: Symbols,
    private readonly features: Features = NO_FEATURES,
  ) {
    this.#encoder = new ValueEncoder(symbols);
  }

  /** Adds an entry to the settings or the rejections, unless it is neither. */
  read(document: ConfigDocument, entry: number, into: Lines): void {
    const keySymbol = document.keySymbol(entry);
    let key = this.#keys.get(keySymbol);
    if (key === undefined) {
      key = this.#resolveKey(this.symbols.text(keySymbol));
      this.#keys.set(keySymbol, key);
    }
    if (key === null) return;
    if (key === "directive") {
      (into.directives ??= []).push({ document, entry });
      return;
    }
    if ("kind" in key) {
      into.rejections.push({ ...key, document, entry });
      return;
    }

    const { property, isRenamed, values } = key;
    const valueSymbol = document.valueSymbol(entry);
    let value = values.get(valueSymbol);
    if (value === undefined) {
      values.set(
        valueSymbol,
        value = this.#resolveValue(property, valueSymbol),
      );
    }
    if ("kind" in value) into.rejections.push({ ...value, document, entry });
    else into.settings.push({ property, value, isRenamed, document, entry });
  }

  #resolveKey(key: string): Key {
    if (key.startsWith("$Text ") || key.startsWith("_")) return null;
    if (key.startsWith("$")) return "directive";
    if (this.type.propertyRenames.get(key) === REMOVED) return null;
    const property = findProperty(this.type, key);
    if (property === undefined) return this.#refuseUnknown(key);
    if (!property.isVirtual && !property.isTemporary) {
      return { property, isRenamed: property.name !== key, values: new Map() };
    }
    const reason = property.isVirtual
      ? "is Virtual: scripts compute it"
      : "is not Persistent: it exists only at run time";
    const message = `${this.type.name}.${property.name} ${reason}`;
    return { kind: "unstorable", property, message, hint: "Remove the line" };
  }

  #refuseUnknown(key: string): Refusal {
    const other = [...this.schema.types.values()]
      .find((type) => type.hasPrototypes && findProperty(type, key));
    return {
      kind: "unknown",
      undeclared: key,
      message: `${this.type.name} has no property ${quote(key)}`,
      hint: other
        ? `It is a property of ${other.name}`
        : this.#suggester.suggest(key)?.hint,
    };
  }

  #resolveValue(property: Property, symbol: number): Value | Refusal {
    try {
      const { bytes, strings, references } = this.#encoder.encode(
        property,
        symbol,
      );
      if (this.features.clampsToRange) {
        requireRange(property, this.symbols.text(symbol));
      }
      const word = bytes[0] | bytes[1] << 8 | bytes[2] << 16 | bytes[3] << 24;
      return { bytes, strings, references, word, address: 0 };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const message = `${property.name}: ${error.message}`;
      const undeclared = error instanceof Undeclared
        ? error.subject
        : undefined;
      const isUnpaired = property.name === "MultihexMesh" &&
        splitTokens(this.symbols.text(symbol))
          .some((cell) => splitTokens(cell).length !== 2);
      return isUnpaired
        ? { kind: "mesh", property, message, hint: 'Write each cell as "x y"' }
        : { kind: "value", property, undeclared, message, hint: error.hint };
    }
  }
}

/** Such a value has no certain bytes: the engine may store it, or its bound. */
function requireRange({ range }: Property, text: string): void {
  if (range === undefined) return;
  const [least, most] = range;
  for (const token of splitTokens(text)) {
    const value = parseDecimal(token) ?? NaN;
    const bound = value < least
      ? `below its Min, ${least}`
      : value > most && `above its Max, ${most}`;
    if (bound) throw new InputError(`${quote(token)} is ${bound}`);
  }
}
