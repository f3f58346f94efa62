import { InputError } from "../diagnostics/input_error.ts";
import type { Span } from "../diagnostics/source_text.ts";
import type { TagFault } from "./declarations.ts";
import { wordsOf } from "./tags.ts";
import { Undeclared } from "./undeclared.ts";

const DECLARES_NO_TYPE = /^\/\/\/@\s*(?:Property|MigrationRule|EntityHolder)\b/;

/** The tags that are left out of a schema. One that only uses another has no fault. */
export class TagFaults {
  /** The words of all of them. */
  readonly doubtfulNames = new Set<string>();
  /** The types that they may have been meant to declare. */
  readonly #lostTypes = new Set<string>();

  /**
   * @param faults Those found so far; is added to.
   * @param isPartial Whether some tags could not even be read.
   */
  constructor(readonly faults: TagFault[], private readonly isPartial = false) {
    for (const { span } of faults) this.#leaveOut(span);
  }

  attempt(span: Span | undefined, work: () => void): void {
    try {
      work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isExplained = error instanceof Undeclared &&
        (this.isPartial || this.#lostTypes.has(error.subject));
      const { message, hint } = error;
      if (!isExplained) this.faults.push({ span, message, hint });
      this.#leaveOut(span);
    }
  }

  #leaveOut(span?: Span): void {
    const text = span?.source.text(span.start, span.end) ?? "";
    for (const word of [...wordsOf(text), ...text.split(/\s+/)]) {
      this.doubtfulNames.add(word);
    }
    if (DECLARES_NO_TYPE.test(text)) return;
    for (const name of wordsOf(text.split("=", 1)[0])) {
      this.#lostTypes.add(name).add(`Proto${name}`).add(`${name}Property`);
    }
  }
}
