// Which scripts are worth reading for a name, found without parsing any.
import { withScratch } from "../core/core.ts";
import { compareText } from "../diagnostics/diagnostic.ts";
import type { SourceText } from "../diagnostics/source_text.ts";
import { stemOf } from "../syntax/paths.ts";

/** From the middle of `namespace` to its brace, through any comments. */
const NAMESPACE_TAIL = /^mespace\b[^{]*/;
const MACRO_NAME = /^#(?:define|undef)\s+(\w+)/;
/** How far a namespace's head, a macro's name or a first line is looked at. */
const GLANCE_BYTES = 256;

/** Scripts are named by their place in `scripts`. Comments are indexed too. */
export class ScriptIndex {
  /** In the order of compiling. */
  readonly scripts: SourceText[];
  /** By a macro's name, the scripts that may define or undefine it, in order. */
  readonly definers = new Map<string, number[]>();
  /** By each word that follows `namespace`. */
  readonly #openers = new Map<string, number[]>();

  constructor(scripts: SourceText[]) {
    this.scripts = inCompileOrder(scripts);
    this.scripts.forEach((source, script) => {
      const enter = (index: Map<string, number[]>, word: string) => {
        const listed = index.get(word);
        if (listed === undefined) index.set(word, [script]);
        else if (listed.at(-1) !== script) listed.push(script);
      };
      for (const at of findAll(source.bytes, ["mesp", "#def", "#und"])) {
        const text = source.text(at, at + GLANCE_BYTES);
        const macro = MACRO_NAME.exec(text), head = NAMESPACE_TAIL.exec(text);
        if (macro) enter(this.definers, macro[1]);
        for (const word of head?.[0].match(/\w+/g) ?? []) {
          enter(this.#openers, word);
        }
      }
    });
  }

  /** The scripts that may open a namespace, the shortest first. */
  opening(namespace: string): number[] {
    const sizeOf = (script: number) => this.scripts[script].bytes.length;
    return (this.#openers.get(namespace.split("::").at(-1)!) ?? [])
      .toSorted((a, b) => sizeOf(a) - sizeOf(b));
  }
}

/** By the number after `Sort` in the first line, then by stem. */
function inCompileOrder(scripts: SourceText[]): SourceText[] {
  return scripts.map((source) => {
    const rank = /^.*?Sort (-?\d+)/.exec(source.text(0, GLANCE_BYTES));
    return { source, rank: Number(rank?.[1] ?? 0), stem: stemOf(source.file) };
  }).sort((a, b) => a.rank - b.rank || compareText(a.stem, b.stem))
    .map(({ source }) => source);
}

/** The offsets of some four-letter words. */
function findAll(bytes: Uint8Array, words: string[]): number[] {
  return withScratch((core) => {
    const text = core.store(bytes), end = text + bytes.length;
    return words.flatMap((word) => {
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
