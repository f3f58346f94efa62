// An inspection as JSON. That of a large map would not fit one string.
import type { Inspection } from "./inspection.ts";

/** The lists that get a line for each element; all else is written on one. */
// deno-fmt-ignore
const LONG_LISTS = [
  "maps", "placements", "prototypes", "properties", "directions", "frames",
  "usedBy", "written", "strings", "diagnostics",
];

/** The document, in pieces that make it when joined. */
export function inspectionToJson(inspection: Inspection): Generator<string> {
  return objectParts(inspection, "\n");
}

function isLong(key: string, value: unknown): value is unknown[] {
  return Array.isArray(value) && value.length > 0 && LONG_LISTS.includes(key);
}

function spansLines(value: unknown): value is object {
  return typeof value === "object" && value !== null &&
    Object.entries(value).some(([key, v]) => isLong(key, v) || spansLines(v));
}

function* valueParts(value: unknown, newline: string): Generator<string> {
  if (spansLines(value)) yield* objectParts(value, newline);
  else yield JSON.stringify(value);
}

function* objectParts(object: object, newline: string): Generator<string> {
  const inner = `${newline}  `;
  let before = "{";
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined) continue;
    yield `${before}${inner}"${key}": `;
    before = ",";
    if (isLong(key, value)) yield* listParts(value, inner);
    else yield* valueParts(value, inner);
  }
  yield `${newline}}`;
}

function* listParts(list: unknown[], newline: string): Generator<string> {
  const inner = `${newline}  `;
  for (const [index, element] of list.entries()) {
    yield (index === 0 ? "[" : ",") + inner;
    yield* valueParts(element, inner);
  }
  yield `${newline}]`;
}
