import { basename, dirname, join } from "node:path";
import { RunError } from "../diagnostics/input_error.ts";
import { describeSystemError, entryAt, isSystemError, statOf } from "./disk.ts";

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
      moveOver(temporary, target);
    });
  } catch (error) {
    if (statOf(temporary)) Deno.removeSync(temporary);
    throw error;
  }
}

/** Windows' "access is denied", "in use by another process" and "locked". */
const IN_USE = /\(os error (?:5|32|33)\)/;
const RETRY_PAUSES_MS = [1, 4, 15, 60, 240, 680];

/**
 * Renames a file over another. Windows refuses that while a program has either
 * open, which virus scanners and indexers do for moments, so it tries for a second.
 */
export function moveOver(from: string, to: string): void {
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return Deno.renameSync(from, to);
    } catch (error) {
      if (!isSystemError(error) || !IN_USE.test(error.message)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs);
    }
  }
  Deno.renameSync(from, to);
}

/**
 * Renames a folder. If that is refused, as when the name has been taken meanwhile
 * or Windows finds a file in it open, it moves what the folder holds.
 */
export function moveFolder(from: string, to: string): void {
  try {
    return Deno.renameSync(from, to);
  } catch (error) {
    // A link that has taken the name may lead anywhere.
    if (!isSystemError(error) || entryAt(to)?.isSymlink) throw error;
  }
  Deno.mkdirSync(to, { recursive: true });
  for (const { name, isDirectory } of [...Deno.readDirSync(from)]) {
    (isDirectory ? moveFolder : moveOver)(`${from}/${name}`, `${to}/${name}`);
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
