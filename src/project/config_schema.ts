// The shape of `fobake.json`.
import * as v from "npm:valibot@1.6.0";
import { RunError } from "../diagnostics/input_error.ts";

export const CONFIG_SCHEMA = v.strictObject({
  $schema: v.optional(v.string()),
  engine: v.optional(v.string()),
  geometry: v.optional(v.picklist(["hexagonal", "square"])),
  rules: v.optional(
    v.record(v.string(), v.picklist(["error", "warning", "note", "off"])),
  ),
  ignore: v.optional(v.array(v.pipe(v.string(), v.nonEmpty()))),
});

/** What `fobake.json` may hold. */
export type Config = v.InferOutput<typeof CONFIG_SCHEMA>;

/** @throws {RunError} If the text is not such a file, naming it as `file`. */
export function parseConfig(file: string, text: string): Config {
  const json = v.pipe(v.string(), v.parseJson(), CONFIG_SCHEMA);
  const result = v.safeParse(json, text);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new RunError(`${file}: ${path ? `${path}: ` : ""}${issue.message}`);
}
