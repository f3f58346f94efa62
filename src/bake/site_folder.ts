import { join } from "node:path";
import { RunError } from "../diagnostics/input_error.ts";
import { statOf } from "../project/disk.ts";
import { rewriteFile, writing } from "../project/rewrite.ts";
import { folderOf } from "../syntax/paths.ts";

/** Every file of a report has these words near its start, which makes it ours. */
export const SIGNATURE = "Written by fobake report";
const SIGNED_BYTES = 128;

/** The folder of a report, which may also hold files of the user's. */
export class SiteFolder {
  bytesWritten = 0;
  /** An earlier report's files that this one has not replaced. */
  readonly #stale = new Set<string>();

  /**
   * @param reserved Matches each path that a report may write.
   * @param folders Those that the paths lie in, each with its final `/`.
   * @throws {RunError} If something of the user's has such a path.
   */
  constructor(readonly root: string, reserved: RegExp, folders: string[]) {
    for (const folder of folders) {
      if (statOf(join(root, folder)) === undefined) continue;
      const entries = writing(
        join(root, folder),
        () => [...Deno.readDirSync(join(root, folder))],
      );
      for (const { name, isFile } of entries) {
        const path = folder + name, location = join(root, path);
        // Some systems take a name in any letter case for the same file.
        if (!reserved.test(path.toLowerCase())) continue;
        if (!isFile || !isSigned(location)) {
          throw new RunError(
            `${location} is in the way, and is not from a report. Move it, or choose another --out`,
          );
        }
        if (reserved.test(path)) this.#stale.add(path);
      }
    }
  }

  write(path: string, text: string): void {
    const bytes = new TextEncoder().encode(text);
    const folder = join(this.root, folderOf(path));
    writing(folder, () => Deno.mkdirSync(folder, { recursive: true }));
    rewriteFile(join(this.root, path), bytes);
    this.#stale.delete(path);
    this.bytesWritten += bytes.length;
  }

  /** Removes what is left of an earlier report. */
  sweep(): void {
    for (const path of this.#stale) {
      const location = join(this.root, path);
      writing(location, () => Deno.removeSync(location));
    }
  }
}

function isSigned(location: string): boolean {
  const start = new Uint8Array(SIGNED_BYTES);
  const file = writing(location, () => Deno.openSync(location));
  try {
    file.readSync(start);
  } finally {
    file.close();
  }
  return new TextDecoder().decode(start).includes(SIGNATURE);
}
