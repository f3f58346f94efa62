import { Column } from "../../assembly/protocol/symbols.ts";
import { Core } from "./core.ts";
import { Region } from "./region.ts";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

/**
 * Byte strings as small numbers, counted from 0: equal strings have one symbol.
 * The table has a core of its own, and both are freed together.
 */
export class Symbols {
  readonly core: Core = new Core();
  readonly #input = new Region(this.core);
  readonly #texts: (string | undefined)[] = [];

  ofBytes(bytes: Uint8Array): number {
    return this.core.kernels.intern(this.#input.hold(bytes), bytes.length);
  }

  of(text: string): number {
    // A UTF-16 unit takes three bytes at most.
    const most = text.length * 3, address = this.#input.reserve(most);
    const room = this.core.bytes.subarray(address, address + most);
    return this.core.kernels.intern(
      address,
      encoder.encodeInto(text, room).written,
    );
  }

  /** The symbol as text. Bytes that are not UTF-8 become U+FFFD. */
  text(symbol: number): string {
    // Filling the gaps keeps the array out of V8's slow dictionary form.
    while (this.#texts.length <= symbol) this.#texts.push(undefined);
    return this.#texts[symbol] ??= decoder.decode(this.bytes(symbol));
  }

  /** A view of the symbol's bytes, valid until the core next allocates. */
  bytes(symbol: number): Uint8Array {
    const row = this.row(symbol);
    const start = this.core.words[row + Column.Text];
    const length = this.core.words[row + Column.Length];
    return this.core.bytes.subarray(start, start + length);
  }

  /** The engine's 64-bit hash of the symbol; 0 for the empty string. */
  hash(symbol: number): bigint {
    return this.core.view.getBigUint64(this.row(symbol) * 4, true);
  }

  /** In ascending order of their hashes, as the engine's tables have them. */
  sortByHash(symbols: Iterable<number>): number[] {
    const { core } = this, list = Int32Array.from(symbols);
    const address = this.#input.reserve(list.byteLength * 3);
    core.words.set(list, address >> 2);
    const spare = address + list.byteLength;
    const first =
      core.kernels.sortSymbols(address, list.length, spare, false) >> 2;
    return Array.from(core.words.subarray(first, first + list.length));
  }

  /** The index in `core.words` of the symbol's row, valid until one is added. */
  row(symbol: number): number {
    return this.core.kernels.symbolRow(symbol) >> 2;
  }
}
