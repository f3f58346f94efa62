export enum ExitCode {
  Clean,
  /** There are errors in the content. */
  Errors,
  /** The call was wrong, or the run itself failed. */
  Failed,
}

/** What the process exits with once its command returns. */
export const exitCode = { value: ExitCode.Clean };
