import {
  Field,
  type Form,
  Kind,
  Mode,
  RECORD_WORDS,
  Tally,
} from "../../assembly/protocol/config.ts";
import { Column } from "../../assembly/protocol/symbols.ts";
import { Region } from "../core/region.ts";
import { Symbols } from "../core/symbols.ts";
import { overLimit } from "../diagnostics/input_error.ts";
import { SourceText } from "../diagnostics/source_text.ts";
import { LIMITS } from "../limits.ts";
import { ConfigDocument, type SyntaxProblem } from "./config_document.ts";
import { byteOrderMarkLength, fromUtf16 } from "./encoding.ts";
import { fromReturnLineEnds } from "./line_ends.ts";
import { blankConflicts } from "./merge_conflicts.ts";
import { applyRepeats } from "./repeated_keys.ts";

export { Form, Mode } from "../../assembly/protocol/config.ts";

const NEWLINE = 0x0a;
const NO_NUMBERS = new Int32Array();

const PROBLEM_KINDS: Partial<Record<Kind, SyntaxProblem["kind"]>> = {
  [Kind.BrokenHeader]: "broken-header",
  [Kind.Dropped]: "dropped",
  [Kind.Swallowed]: "swallowed",
};

/** Parses config files. The documents of one parser share their symbols. */
export class ConfigParser {
  readonly symbols: Symbols = new Symbols();
  readonly #text = new Region(this.symbols.core);
  readonly #records = new Region(this.symbols.core);
  readonly #numbers = new Region(this.symbols.core);
  readonly #joined = new Region(this.symbols.core);

  /** Has `Mode.Packed` read this key's values as numbers, where they are plain. */
  pack(key: string, form: Form): void {
    const row = this.symbols.row(this.symbols.of(key));
    this.symbols.core.words[row + Column.Form] = form;
  }

  /**
   * Whatever the bytes, gives the document that their author most likely meant,
   * with its `problems`, so that one fault does not cause findings elsewhere.
   *
   * @throws {InputError} If the file is past the size limit.
   */
  parse(file: string, bytes: Uint8Array, mode = Mode.Plain): ConfigDocument {
    if (bytes.length > LIMITS.textBytes) {
      throw overLimit("The file", bytes.length, LIMITS.textBytes, "bytes");
    }
    const converted = fromUtf16(bytes);
    const relined = fromReturnLineEnds(converted ?? bytes);
    const source = new SourceText(file, relined ?? converted ?? bytes);
    let document = this.#scan(source, source.bytes, mode);

    const conflicts = document.problems.length > 0 && blankConflicts(document);
    if (conflicts) {
      document = this.#scan(source, conflicts.resolved, mode);
      for (const span of conflicts.markers) {
        document.problems.push({ kind: "merge-conflict", span });
      }
    }
    if (relined) {
      const span = source.span(0, relined.indexOf(NEWLINE));
      document.problems.push({ kind: "return-line-ends", span });
    }
    const markLength = byteOrderMarkLength(bytes);
    if (converted !== undefined || markLength > 0) {
      const kind = converted ? "utf-16" : "byte-order-mark";
      document.problems.push({ kind, span: source.span(0, markLength) });
    }
    return document;
  }

  #scan(source: SourceText, bytes: Uint8Array, mode: Mode): ConfigDocument {
    const { core } = this.symbols;
    const { length } = bytes;
    const text = this.#text.hold(bytes);
    const lines = core.kernels.countByte(text, text + length, NEWLINE) + 1;
    const records = this.#records.reserve((lines * 2 + 1) * RECORD_WORDS * 4);
    const numbers = this.#numbers.reserve(length * 2);
    const tally = core.kernels.scanConfig(
      text,
      byteOrderMarkLength(bytes),
      length,
      mode,
      records,
      numbers,
      this.#joined.reserve(length),
    ) >> 2;

    const { words } = core;
    const recordWords = words[tally + Tally.Records] * RECORD_WORDS;
    const numberWords = words[tally + Tally.Numbers];
    const document = new ConfigDocument(
      source,
      this.symbols,
      core.copyWords(records, recordWords),
      numberWords === 0 ? NO_NUMBERS : core.copyWords(numbers, numberWords),
      words[tally + Tally.NestedSections],
      bytes,
      this.#unpack,
    );
    if (words[tally + Tally.Problems] > 0) listProblems(document);
    if (words[tally + Tally.Repeats] > 0) applyRepeats(document);
    return document;
  }

  readonly #unpack = (entryText: Uint8Array): number => {
    const source = new SourceText("", entryText);
    return this.#scan(source, entryText, Mode.Plain).valueSymbol(1);
  };
}

function listProblems(document: ConfigDocument): void {
  for (let record = 1; record < document.length; record++) {
    const kind = PROBLEM_KINDS[document.field(record, Field.Kind) as Kind];
    if (kind) document.problems.push({ kind, span: document.span(record) });
  }
}
