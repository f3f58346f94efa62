// The values of a `.fomain`'s settings: variables, and `+` to extend a default.
import type { ReportFinding } from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import type { Span } from "../diagnostics/source_text.ts";
import { quote } from "../diagnostics/wording.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";

/** The text that `$ENV{name}` or `$FILE{name}` stands for. */
export type Substitute = (kind: string, name: string) => string | undefined;

const VARIABLE = /\$(ENV|FILE)\{([^}]*)(\}?)/g;

export class SettingValues {
  readonly #entries: Map<string, number>;

  constructor(
    private readonly document: ConfigDocument,
    private readonly substitute: Substitute,
    private readonly report: ReportFinding,
  ) {
    this.#entries = document.entries(0);
    // The engine stops at such a value, whichever setting it is of.
    for (const entry of this.#entries.values()) {
      for (const [whole, , , end] of document.value(entry).matchAll(VARIABLE)) {
        if (!end) this.#fault(entry, `${quote(whole)} lacks its closing }`);
      }
    }
  }

  /** The value that stands, be it `usual`, and then each that extends it. */
  read<T>(
    name: string,
    usual: string | undefined,
    parse: (text: string) => T,
  ): T[] {
    let parts = usual === undefined ? [] : [parse(usual)];
    for (const entry of this.#entriesOf(name)) {
      const written = this.document.value(entry);
      const adds = written.startsWith("+");
      // The engine keeps the `+` of a value in which it looks for variables.
      const text = written.includes("$")
        ? this.#expand(entry)
        : written.slice(Number(adds));
      try {
        parts = [...adds ? parts : [], parse(text)];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.#fault(entry, error.message);
      }
    }
    return parts;
  }

  /** @param name Of a setting that the file has. */
  spanOf(name: string): Span {
    return this.document.span(this.#entriesOf(name).at(-1)!);
  }

  /** A setting may be written without its group. The engine goes in key order. */
  #entriesOf(name: string): number[] {
    return [...new Set([name, name.slice(name.indexOf(".") + 1)])].sort()
      .flatMap((key) => this.#entries.get(key) ?? []);
  }

  #expand(entry: number): string {
    const written = this.document.value(entry);
    return written.replace(VARIABLE, (whole, kind, name, end) => {
      if (!end) return whole;
      // The system refuses to look up such a name.
      const isNameable = !(kind === "FILE" ? /\0/ : /[=\0]/).test(name);
      const text = isNameable ? this.substitute(kind, name) : undefined;
      if (text !== undefined) return text;
      this.#fault(entry, `${quote(whole)} does not exist`);
      return whole;
    });
  }

  #fault(entry: number, problem: string): void {
    const message = `${this.document.key(entry)}: ${problem}`;
    this.report({ at: this.document.span(entry), message });
  }
}
