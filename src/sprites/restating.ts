import { InputError } from "../diagnostics/input_error.ts";

/** The same fault, with the place that its offsets count from put first. */
export function restated(place: string, error: InputError): InputError {
  return new InputError(`${place}: ${error.message}`, error.rule, error.hint);
}

/** Runs `work`, which reads bytes other than the file's own, at `place`. */
export function restating<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? restated(place, error) : error;
  }
}
