// Which scripts are worth reading for a name, found without parsing any.
import { withScratch } from "../core/core.ts";
import { compareText } from "../diagnostics/diagnostic.ts";
import type { SourceText } from "../diagnostics/source_text.ts";
import { stemOf } from "../syntax/paths.ts";

/** From the middle of `namespace` to its brace, through any comments. */
const NAMESPACE_TAIL = /^mespace\b[^{]*/;
const HEAD_BYTES = 256;
const FIRST_LINE_BYTES = 256;

/** Scripts are named by their place in `scripts`. */
export class ScriptIndex {
  /** In the order of compiling. */
  readonly scripts: SourceText[];
  /** Those that may define or undefine a macro. */
  readonly defining: number[] = [];
  /** By each word that follows `namespace`, even in a comment. */
  readonly #byWord = new Map<string, Set<number>>();

  constructor(scripts: SourceText[]) {
    this.scripts = inCompileOrder(scripts);
    this.scripts.forEach((source, script) => {
      const [heads, defines, undefines] = findAll(source.bytes, [
        "mesp",
        "#def",
        "#und",
      ]);
      if (defines.length + undefines.length > 0) this.defining.push(script);
      for (const at of heads) {
        const [head] = NAMESPACE_TAIL.exec(source.text(at, at + HEAD_BYTES)) ??
          [];
        for (const word of head?.match(/\w+/g) ?? []) {
          this.#byWord.set(
            word,
            (this.#byWord.get(word) ?? new Set<number>()).add(script),
          );
        }
      }
    });
  }

  /** The scripts that may open a namespace. */
  opening(namespace: string): Iterable<number> {
    if (namespace === "") return this.scripts.keys();
    return this.#byWord.get(namespace.split("::").at(-1)!) ?? [];
  }
}

/** By the number after `Sort` in the first line, then by stem. */
function inCompileOrder(scripts: SourceText[]): SourceText[] {
  return scripts.map((source) => {
    const rank = /^.*?Sort (-?\d+)/.exec(source.text(0, FIRST_LINE_BYTES));
    return { source, rank: Number(rank?.[1] ?? 0), stem: stemOf(source.file) };
  }).sort((a, b) => a.rank - b.rank || compareText(a.stem, b.stem))
    .map(({ source }) => source);
}

/** The offsets of each of some four-letter words. */
function findAll(bytes: Uint8Array, words: string[]): number[][] {
  return withScratch((core) => {
    const text = core.store(bytes), end = text + bytes.length;
    return words.map((word) => {
      const packed = [...word].reduceRight(
        (sum, letter) => sum << 8 | letter.charCodeAt(0),
        0,
      );
      const offsets = [];
      for (
        let at = text;
        (at = core.kernels.findWord(at, end, packed)) < end;
        at += 4
      ) {
        offsets.push(at - text);
      }
      return offsets;
    });
  });
}
