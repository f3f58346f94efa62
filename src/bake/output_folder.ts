import { RunError } from "../diagnostics/input_error.ts";
import { describeSystemError, isSystemError } from "../project/disk.ts";
import { folderOf } from "../syntax/paths.ts";

/** A file to write: its path inside the output folder, and its bytes. */
export type Output = [path: string, bytes: Uint8Array];

/** Writes into a bake's folder so that no reader ever sees half a file. */
export class OutputFolder {
  readonly #made = new Set<string>();
  readonly #prefix = `.fobake-${crypto.randomUUID()}`;

  constructor(readonly root: string) {}

  /** Puts the outputs in place only once all of them are written. */
  write(outputs: Output[]): void {
    const moves = outputs.map(([path, bytes], index) => {
      const folder = `${this.root}/${folderOf(path)}`;
      const temporary = `${folder}${this.#prefix}-${index}`;
      this.#attempt(path, () => {
        if (!this.#made.has(folder)) {
          Deno.mkdirSync(folder, { recursive: true });
        }
        this.#made.add(folder);
        Deno.writeFileSync(temporary, bytes);
      });
      return { temporary, path };
    });
    for (const { temporary, path } of moves) {
      this.#attempt(
        path,
        () => Deno.renameSync(temporary, `${this.root}/${path}`),
      );
    }
  }

  #attempt(path: string, act: () => void): void {
    try {
      act();
    } catch (error) {
      if (!isSystemError(error)) throw error;
      const cause = describeSystemError(error);
      throw new RunError(`Cannot write ${this.root}/${path}: ${cause}`);
    }
  }
}
