import { Token } from "../../assembly/protocol/script.ts";
import type { Core } from "../core/core.ts";
import type { SourceText } from "../diagnostics/source_text.ts";
import { byteOrderMarkLength } from "../syntax/encoding.ts";
import type { Preprocessor } from "./preprocessor.ts";

const NOT_ASCII = /[\x80-\uffff]/;

/** The tokens of an AngelScript file that one side compiles. */
export class Lexer {
  /** Where the last token starts. */
  start = 0;
  /** Where it ends. */
  #at: number;
  /** With a character for each byte, so that offsets are positions in it. */
  readonly #text: string;
  readonly #address: number;

  /** @param core Holds the text while the lexer is in use. */
  constructor(
    private readonly core: Core,
    private readonly source: SourceText,
    private readonly preprocessor: Preprocessor,
  ) {
    this.#text = new TextDecoder("latin1").decode(source.bytes);
    this.#address = core.store(source.bytes);
    this.#at = byteOrderMarkLength(source.bytes);
  }

  /** A word, a punctuation mark or, for a whole string, its quote; "" at the end. */
  next(): string {
    const text = this.#text, address = this.#address;
    while (true) {
      const first = this.#take(
        this.core.kernels.nextToken(address + this.#at, address + text.length),
      );
      if (first === "") return first;
      if (first === "#" || !this.preprocessor.isActive) continue;
      const isString = first === '"' || first === "'";
      if (isString) return first;
      const token = text.slice(this.start, this.#at);
      return NOT_ASCII.test(token)
        ? this.source.text(this.start, this.#at)
        : token;
    }
  }

  /** After a `{`, goes past its `}`. Most of a script is passed over this way. */
  skipBlock(): void {
    const { core } = this, address = this.#address;
    for (let depth = 1; depth > 0;) {
      const token = core.kernels.skipBlock(
        address + this.#at,
        address + this.#text.length,
        depth,
        this.preprocessor.isActive,
      );
      depth = core.words[(token >> 2) + Token.Depth];
      if (this.#take(token) === "") return;
    }
  }

  /** Moves past a kernel's token, following a directive. Gives its first character. */
  #take(token: number): string {
    const { words } = this.core;
    this.start = words[(token >> 2) + Token.Start] - this.#address;
    this.#at = words[(token >> 2) + Token.End] - this.#address;
    const first = this.#text.charAt(this.start);
    if (first === "#") {
      this.preprocessor.follow(this.source.text(this.start, this.#at));
    }
    return first;
  }
}
