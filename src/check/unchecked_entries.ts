// The entries of a baseline whose findings a check could not have given.
import { resolve } from "node:path";
import { type BaselineEntry, evenSpacing } from "../baseline/baseline.ts";
import type { NotChecked } from "../pipeline/report.ts";
import { readIfPresent } from "../project/disk.ts";
import type { CheckedPart } from "./check.ts";

/** Only a line with a file's name on it can refer to a resource. */
const FILE_NAME = /\.[a-z]/i;
const RESOURCE_GAPS = ["resource names", "FOFRM references"];

/** Tells whether an entry that matched nothing may yet hold once all is in sight. */
export function doubterOf(
  { root, report, hides }: CheckedPart,
): (entry: BaselineEntry) => boolean {
  const linesByFile = new Map<string, Set<string> | undefined>();
  const isStillThere = ({ file, text }: BaselineEntry) => {
    if (!linesByFile.has(file)) linesByFile.set(file, linesOf(root, file));
    const lines = linesByFile.get(file);
    return lines !== undefined && (text === undefined || lines.has(text));
  };
  return (entry) =>
    hides(entry.file) ||
    (report.summary.notChecked.some((gap) => mayCover(gap, entry)) &&
      isStillThere(entry));
}

function mayCover(
  { what, count, rules }: NotChecked,
  { rule, text }: BaselineEntry,
): boolean {
  if (rules) return rules.includes(rule);
  if (what === "sprites") return rule.startsWith("image-format.");
  if (text === undefined) return false;
  if (RESOURCE_GAPS.includes(what)) return FILE_NAME.test(text);
  return count !== undefined || what === "prototypes and maps";
}

function linesOf(root: string, file: string): Set<string> | undefined {
  const bytes = readIfPresent(resolve(root, file));
  return bytes &&
    new Set(new TextDecoder().decode(bytes).split("\n").map(evenSpacing));
}
