/**
 * Checks and bakes the content of an FOnline game: prototypes, maps and sprites.
 *
 * Bad content is data: it gives diagnostics, and the run goes on. A call that
 * cannot be carried out throws a {@link RunError}.
 *
 * @module
 */
export type {
  Diagnostic,
  Edit,
  Location,
  Note,
  Severity,
} from "./src/diagnostics/diagnostic.ts";
export { InputError, RunError } from "./src/diagnostics/input_error.ts";
export { bake, type BakeOptions } from "./src/pipeline/bake.ts";
export { check, type CheckOptions } from "./src/pipeline/check.ts";
export type { Report, Summary } from "./src/pipeline/report.ts";
export type { Progress } from "./src/pipeline/run.ts";
export { VERSION } from "./src/version.ts";
