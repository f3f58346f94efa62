import { compareText } from "../diagnostics/diagnostic.ts";
import { xOf, yOf } from "../maps/cell.ts";
import type { AnnotatedField } from "./annotate.ts";
import type { ByteSink, RawText } from "./byte_sink.ts";
import type { Remarks } from "./layout.ts";

/** Writes sections as the mapper does, with their remarks. */
export class SectionWriter {
  readonly #firstCell: RawText;
  readonly #nextCell: RawText;

  constructor(
    private readonly out: ByteSink,
    private readonly lineEnd: string,
  ) {
    this.#firstCell = `\\${lineEnd} "`;
    this.#nextCell = `" ${this.#firstCell}`;
  }

  write(name: string, fields: AnnotatedField[], remarks?: Remarks): void {
    this.#lines(remarks?.lead);
    this.#line(remarks ? `[${name}]${remarks.aside}` : `[${name}]`);
    fields.sort((a, b) => compareText(a.key, b.key));
    for (const { key, value, above, trailing } of fields) {
      this.#lines(above);
      if (value === undefined) continue;
      this.out.text(key);
      this.out.text(" = ");
      if (typeof value !== "string") this.#cells(value);
      else if (key === "MultihexMesh") this.#spelledCells(value);
      else this.out.text(value);
      this.#line(trailing ? `${value.length > 0 ? " " : ""}${trailing}` : "");
    }
    this.#lines(remarks?.footer);
    this.#line("");
  }

  #cells(cells: Int32Array): void {
    const { out } = this;
    for (let at = 0; at < cells.length; at++) {
      out.text(at === 0 ? this.#firstCell : this.#nextCell);
      out.integer(xOf(cells[at]));
      out.text(" ");
      out.integer(yOf(cells[at]));
    }
    if (cells.length > 0) out.text('"');
  }

  #spelledCells(text: RawText): void {
    this.out.text(
      text.replace(/^"|" "/g, (_, at) => at ? this.#nextCell : this.#firstCell),
    );
  }

  #lines(lines: RawText[] | undefined): void {
    if (lines) lines.forEach((line) => this.#line(line));
  }

  #line(text: RawText): void {
    const { out, lineEnd } = this;
    if (text !== "") out.text(text.replaceAll("\n", lineEnd));
    out.text(lineEnd);
  }
}
