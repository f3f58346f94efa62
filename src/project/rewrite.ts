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
    Deno.writeFileSync(temporary, bytes, { mode: old?.mode ?? undefined });
    Deno.renameSync(temporary, target);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    if (statOf(temporary)) Deno.removeSync(temporary);
    throw new RunError(
      `Cannot write ${location}: ${describeSystemError(error)}`,
    );
  }
}
