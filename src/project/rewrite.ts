import { basename, dirname, join } from "node:path";
import { RunError } from "../diagnostics/input_error.ts";
import { describeSystemError, isSystemError, statOf } from "./disk.ts";

/**
 * Replaces or creates one of the user's own files in a single step, so that it is
 * never left half written. A link stays a link, and the file keeps its mode.
 *
 * @throws {RunError} If it cannot be written.
 */
export function rewriteFile(location: string, bytes: Uint8Array): void {
  const old = statOf(location);
  const target = old ? Deno.realPathSync(location) : location;
  const temporary = join(dirname(target), `.${basename(target)}.${Deno.pid}`);
  try {
    writing(location, () => {
      Deno.writeFileSync(temporary, bytes, { mode: old?.mode ?? undefined });
      Deno.renameSync(temporary, target);
    });
  } catch (error) {
    if (statOf(temporary)) Deno.removeSync(temporary);
    throw error;
  }
}

/** Runs `write`, turning the system's refusal into a `RunError` that names `location`. */
export function writing<T>(location: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new RunError(
      `Cannot write ${location}: ${describeSystemError(error)}`,
    );
  }
}
