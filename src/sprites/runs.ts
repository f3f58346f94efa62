// What the run-length coded formats have in common.
import { Status } from "../../assembly/protocol/status.ts";
import { malformed } from "../diagnostics/input_error.ts";

/** The coded pixels of one picture. */
export interface Runs {
  width: number;
  height: number;
  data: Uint8Array;
  /** Of `data`, for messages. */
  offset: number;
}

const CAUSES: Partial<Record<Status, string>> = {
  [Status.Truncated]: "ends before the last pixel",
  [Status.Overflow]: "goes past the last pixel",
  [Status.BadIndex]: "uses a colour that the palette lacks",
};

/** @throws {InputError} Unless `status`, which a kernel gave for `runs`, is good. */
export function requireDecoded(runs: Runs, status: Status): void {
  if (status === Status.Ok) return;
  const { width, height, offset } = runs;
  throw malformed(
    `The ${width}x${height} image's data at offset ${offset} ${CAUSES[status]}`,
  );
}

/**
 * Refuses a size that the data cannot fill even at the format's densest, so
 * that nothing is allocated for it.
 */
export function requireEnough(runs: Runs, bestPixelsPerByte: number): void {
  const { width, height, data, offset } = runs;
  if (width < 0 || height < 0) {
    throw malformed(`The image at offset ${offset} is ${width}x${height}`);
  }
  if (width * height > data.length * bestPixelsPerByte) {
    requireDecoded(runs, Status.Truncated);
  }
}
