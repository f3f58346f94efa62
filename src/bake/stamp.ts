// Telling that a file is unchanged without reading it, as git does.
import { statOf } from "../project/disk.ts";

/** A file's size, times and identity as one number. */
export type Stamp = number;

/** Equals no stamp, so that the file is judged by its contents. */
export const NO_STAMP: Stamp = 0;

/** Deno gives change times in whole seconds, and the system's clock lags a tick. */
const CHANGE_TIME_MS = 1020;

export function stampOf({ size, mtime, ctime, ino }: Deno.FileInfo): Stamp {
  let low = 0, high = 0;
  for (const part of [size, Number(mtime), Number(ctime ?? 0), ino ?? 0]) {
    low = Math.imul(low ^ low >>> 15 ^ part, 0x85ebca6b);
    high = Math.imul(high + (part / 2 ** 32) + (low >>> 13) | 0, 0xc2b2ae35);
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}

/** Whether a further edit could still leave the change time as it is. */
export function isFresh({ ctime }: Deno.FileInfo): boolean {
  return !ctime || Date.now() - Number(ctime) < CHANGE_TIME_MS;
}

/** Of the file as it is, or `NO_STAMP` if there is none. */
export function presentStampOf(location: string): Stamp {
  const info = statOf(location);
  return info ? stampOf(info) : NO_STAMP;
}

/** A stamp that any later edit changes, if there is one. Take it before reading. */
export function settledStampOf(location: string): Stamp {
  const info = statOf(location);
  return info === undefined || isFresh(info) ? NO_STAMP : stampOf(info);
}
