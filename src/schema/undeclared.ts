import { InputError } from "../diagnostics/input_error.ts";

/** A name that no tag declares: no fault of its own if the tag for it has one. */
export class Undeclared extends InputError {
  constructor(readonly subject: string, message: string, hint?: string) {
    super(message, undefined, hint);
  }
}
