import * as v from "npm:valibot@1.6.0";
import { parseJsonFile, versioned } from "../project/json_file.ts";
import { type BaselineEntry, sortEntries } from "./baseline.ts";

const FORMAT = 1;

const BASELINE_SCHEMA = versioned(FORMAT, {
  findings: v.array(v.object({
    file: v.string(),
    rule: v.string(),
    message: v.string(),
    text: v.optional(v.string()),
    section: v.optional(v.string()),
    count: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  })),
});

/** @throws {RunError} If it is damaged or newer, naming it as `file`. */
export function parseBaseline(
  file: string,
  bytes: Uint8Array,
): BaselineEntry[] {
  return parseJsonFile(file, bytes, BASELINE_SCHEMA).findings;
}

/** An entry a line, so that changes are easy to review and to merge. */
export function writeBaseline(entries: BaselineEntry[]): Uint8Array {
  const lines = sortEntries(entries).map((e) => `\n    ${JSON.stringify(e)}`);
  return new TextEncoder().encode(
    `{\n  "version": ${FORMAT},\n  "findings": [${lines.join(",")}\n  ]\n}\n`,
  );
}
