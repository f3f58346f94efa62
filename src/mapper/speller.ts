import type { Symbols } from "../core/symbols.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { quote } from "../diagnostics/wording.ts";
import type { Setting, Value } from "../entities/setting.ts";
import type { Property } from "../schema/schema.ts";
import { valueToText } from "../schema/value_decoder.ts";
import { ValueEncoder } from "../schema/value_encoder.ts";
import { areEqual, type RawText, rawTextOf } from "./byte_sink.ts";
import { fitsOnALine } from "./source_lines.ts";

/** Gives keys and values their text, each distinct one only once. */
export class Speller {
  readonly #encoder: ValueEncoder;
  readonly #symbols = new Map<number, RawText>();
  readonly #values = new Map<Value, RawText>();

  constructor(private readonly symbols: Symbols) {
    this.#encoder = new ValueEncoder(symbols);
  }

  /** @throws {InputError} If no single line can hold this text. */
  verbatim(symbol: number): RawText {
    let text = this.#symbols.get(symbol);
    if (text === undefined) {
      text = rawTextOf(this.symbols.bytes(symbol));
      if (!fitsOnALine(text)) {
        const shown = quote(this.symbols.text(symbol));
        throw new InputError(
          `${shown} would read as something else on a line of its own`,
          undefined,
          "Take out its final backslash, or put its # in quotes",
        );
      }
      this.#symbols.set(symbol, text);
    }
    return text;
  }

  /**
   * The mapper's spelling where it is proved to read back as the same bytes, and
   * else the author's, as for text that is not UTF-8.
   */
  value({ property, value, document, entry }: Setting): RawText {
    let text = this.#values.get(value);
    if (text === undefined) {
      const written = document.valueSymbol(entry);
      const spelled = this.#spell(property, value, written);
      text = this.verbatim(spelled ?? written);
      this.#values.set(value, text);
    }
    return text;
  }

  #spell(
    property: Property,
    { bytes, strings }: Value,
    written: number,
  ): number | undefined {
    const { symbols } = this;
    const names = new Map(strings.map((name) => [symbols.hash(name), name]));
    const spelled = symbols.of(valueToText(property, bytes, (hash) => {
      const name = names.get(hash);
      return name === undefined ? undefined : symbols.text(name);
    }));
    if (spelled === written) return spelled;
    try {
      const isFaithful = fitsOnALine(rawTextOf(symbols.bytes(spelled))) &&
        areEqual(this.#encoder.encode(property, spelled).bytes, bytes);
      return isFaithful ? spelled : undefined;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}
