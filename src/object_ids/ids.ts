// Id files as bytes, for editors and asset pipelines.
import {
  compareDiagnostics,
  type Diagnostic,
} from "../diagnostics/diagnostic.ts";
import { Findings } from "../diagnostics/findings.ts";
import { textOf } from "./byte_string.ts";
import { ObjectIdChecker, PLAIN_POLICY } from "./checker.ts";
import { IdList } from "./id_list.ts";
import { SkText } from "./text.ts";

/** The content of an id file. */
export interface ParsedIds {
  /**
   * Each once, in the file's order, decoded as UTF-8. A byte that is no part of
   * UTF-8 becomes U+DC00 plus its value, and `writeIds` turns that back.
   */
  names: string[];
  diagnostics: Diagnostic[];
}

/**
 * Reads an id file. An entry with an error adds no name, and reading goes on.
 *
 * @param options.file What the diagnostics call the file.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const bytes = new TextEncoder().encode("north gate\n'a' 'b' // two\n'lost");
 * const { names, diagnostics } = parseIds(bytes);
 * assert.deepEqual(names, ["north gate", "a", "b"]);
 * assert.equal(diagnostics[0].rule, "object-id.rule.unterminated-symbol");
 * ```
 */
export function parseIds(
  bytes: Uint8Array,
  { file = "" }: { file?: string } = {},
): ParsedIds {
  const list = new IdList(new SkText(file, bytes));
  const findings = new Findings(PLAIN_POLICY);
  new ObjectIdChecker(findings).checkList(list);
  return {
    names: Array.from(list.names, textOf),
    diagnostics: findings.outcome.diagnostics.sort(compareDiagnostics),
  };
}

/**
 * The list of a class that has these files: every name once, where it first comes.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.deepEqual(mergeIds([["a", "b"], ["b", "B"]]), ["a", "b", "B"]);
 * ```
 */
export function mergeIds(lists: Iterable<Iterable<string>>): string[] {
  const merged = new Set<string>();
  for (const names of lists) for (const name of names) merged.add(name);
  return [...merged];
}
