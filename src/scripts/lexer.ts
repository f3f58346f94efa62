import { Token } from "../../assembly/protocol/script.ts";
import type { Core } from "../core/core.ts";
import type { SourceText } from "../diagnostics/source_text.ts";
import { byteOrderMarkLength, slicerOf } from "../syntax/encoding.ts";
import type { Preprocessor } from "./preprocessor.ts";

const QUOTE = 0x22, HASH = 0x23, APOSTROPHE = 0x27;

/** The tokens of an AngelScript file that one side compiles. */
export class Lexer {
  /** Where the last token starts. */
  start = 0;
  /** Where it ends. */
  #at: number;
  readonly #bytes: Uint8Array;
  readonly #textOf: (start: number, end: number) => string;
  readonly #address: number;

  /** @param core Holds the text while the lexer is in use. */
  constructor(
    private readonly core: Core,
    source: SourceText,
    private readonly preprocessor: Preprocessor,
  ) {
    const bytes = this.#bytes = source.bytes;
    this.#textOf = slicerOf(bytes, (start, end) => source.text(start, end));
    this.#address = core.store(bytes);
    this.#at = byteOrderMarkLength(bytes);
  }

  /** A word, a punctuation mark or, for a whole string, its quote; "" at the end. */
  next(): string {
    const address = this.#address, end = address + this.#bytes.length;
    while (this.#take(this.core.kernels.nextToken(address + this.#at, end))) {
      const { start } = this, first = this.#bytes[start];
      if (first === HASH || !this.preprocessor.isActive) continue;
      const isString = first === QUOTE || first === APOSTROPHE;
      return this.#textOf(start, isString ? start + 1 : this.#at);
    }
    return "";
  }

  /** After a `{`, goes past its `}`. Most of a script is passed over this way. */
  skipBlock(): void {
    const { core } = this, address = this.#address;
    for (let depth = 1; depth > 0;) {
      const token = core.kernels.skipBlock(
        address + this.#at,
        address + this.#bytes.length,
        depth,
        this.preprocessor.isActive,
      );
      depth = core.words[(token >> 2) + Token.Depth];
      if (!this.#take(token)) return;
    }
  }

  /** Moves past a kernel's token, following a directive. False at the end. */
  #take(token: number): boolean {
    const { words } = this.core;
    const start = this.start = words[(token >> 2) + Token.Start] -
      this.#address;
    this.#at = words[(token >> 2) + Token.End] - this.#address;
    if (start === this.#bytes.length) return false;
    if (this.#bytes[start] === HASH) {
      this.preprocessor.follow(this.#textOf(start, this.#at));
    }
    return true;
  }
}
