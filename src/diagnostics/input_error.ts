/**
 * Content that cannot be read on. Whoever knows the file turns this into a
 * diagnostic; only the functions on bytes let it reach their caller.
 */
export class InputError extends Error {
  override readonly name = "InputError";

  /** @param rule The id of the rule broken, if not the reader's usual one. */
  constructor(message: string, readonly rule?: string, readonly hint?: string) {
    super(message);
  }
}

/** A call that cannot be carried out, or a run that failed. Not a bug. */
export class RunError extends Error {
  override readonly name = "RunError";
}

/** Data that is cut short or contradicts itself. */
export function malformed(message: string): InputError {
  return new InputError(message);
}

export function overLimit(
  subject: string,
  amount: number,
  limit: number,
  unit: string,
): InputError {
  const message = `${subject} has ${amount} ${unit}; the limit is ${limit}`;
  return new InputError(message, "project.rule.limit");
}
