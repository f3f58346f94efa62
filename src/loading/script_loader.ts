import { InputError } from "../diagnostics/input_error.ts";
import { SourceText } from "../diagnostics/source_text.ts";
import { LIMITS } from "../limits.ts";
import { readSource, type SourceFile } from "../project/disk.ts";
import { Scripts } from "../scripts/scripts.ts";

/** Reads each script once, for its tags, for bindings and for configured sets. */
export class ScriptLoader {
  readonly #texts = new Map<string, SourceText>();

  /** @throws {InputError} If the file cannot be read. */
  read(file: SourceFile): SourceText {
    const text = this.#texts.get(file.name) ??
      new SourceText(file.name, readSource(file, LIMITS.textBytes));
    this.#texts.set(file.name, text);
    return text;
  }

  /** @param onUnreadable Told of each file that is left out. */
  scriptsOf(list: () => SourceFile[], onUnreadable: () => void): Scripts {
    return new Scripts(() => {
      const texts = new Set<SourceText>();
      for (const file of list()) {
        try {
          texts.add(this.read(file));
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          onUnreadable();
        }
      }
      return [...texts];
    });
  }
}
