// Telling that a file is unchanged without reading it, as git does.
import { combine } from "../core/digest.ts";
import { statOf } from "../project/disk.ts";

/** A file's size, times and identity as one number. */
export type Stamp = number;

/** Equals no stamp, so that the file is judged by its contents. */
export const NO_STAMP: Stamp = 0;

/** Deno gives change times in whole seconds, and the system's clock lags a tick. */
const CHANGE_TIME_MS = 1020;

export function stampOf({ size, mtime, ctime, ino }: Deno.FileInfo): Stamp {
  const times = combine(mtime?.getTime() ?? 0, ctime?.getTime() ?? 0);
  return combine(combine(times, size), ino ?? 0) + 1;
}

/** Whether a further edit could still leave the change time as it is. */
export function isFresh({ ctime }: Deno.FileInfo): boolean {
  return !ctime || Date.now() - ctime.getTime() < CHANGE_TIME_MS;
}

/** Of the file as it is, or `NO_STAMP` if there is none. */
export function presentStampOf(location: string): Stamp {
  const info = statOf(location);
  return info ? stampOf(info) : NO_STAMP;
}

/** A stamp that any later edit changes, if there is one. Take it before reading. */
export function settledStampOf(info?: Deno.FileInfo): Stamp {
  return info === undefined || isFresh(info) ? NO_STAMP : stampOf(info);
}
