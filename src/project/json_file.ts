// Reads the JSON files that users keep for fobake, and says what is wrong with one.
import * as v from "npm:valibot@1.6.0";
import { harmless } from "../diagnostics/formats/terminal.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import { fromUtf16 } from "../syntax/encoding.ts";

type Path = (string | number)[];

/** The parts of valibot's schemas that hold other schemas. */
interface Shape {
  type: string;
  wrapped?: Shape;
  options?: unknown[];
  entries?: Record<string, Shape>;
  item?: Shape;
  value?: Shape;
}

/** A fault of a file, or of the value at `path` in it. */
export function fileFault(file: string, path: Path, message: string): RunError {
  const place = path
    .map((key) => typeof key === "number" ? `[${key}]` : `.${key}`)
    .join("").replace(/^\./, "");
  return new RunError(
    harmless([file, place, message].filter(Boolean).join(": ")),
  );
}

/** @throws {RunError} If the bytes are not JSON of that shape. */
export function parseJsonFile<Schema extends v.GenericSchema>(
  file: string,
  bytes: Uint8Array,
  schema: Schema,
): v.InferOutput<Schema> {
  const json = parseJson(file, bytes);
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  // A misspelt key also makes the right one absent, which says less.
  const [path, message] = findUnknownKey([schema], json, []) ??
    describeIssue(result.issues[0]);
  throw fileFault(file, path, message);
}

/** An object with `"version": current`, which is looked at before the rest. */
export function versioned<Entries extends v.ObjectEntries>(
  current: number,
  entries: Entries,
) {
  const version = v.literal(
    current,
    ({ input }) =>
      typeof input === "number" && input > current
        ? `A newer fobake wrote this file in format ${input}; this one reads format ${current}`
        : `Expected ${current}`,
  );
  return v.object({ version, ...entries });
}

function parseJson(file: string, bytes: Uint8Array): unknown {
  const fault = (message: string) => fileFault(file, [], message);
  if (fromUtf16(bytes)) throw fault("The file is UTF-16; save it as UTF-8");
  const text = new TextDecoder().decode(bytes);
  if (text.trim() === "") throw fault("The file is empty");
  let json;
  try {
    json = JSON.parse(text);
  } catch (error) {
    if (/^<{7}/m.test(text)) throw fault("Unresolved merge conflict");
    throw fault(`Not valid JSON: ${(error as Error).message}`);
  }
  if (/^\s*\{/.test(text)) return json;
  throw fault("Expected a JSON object");
}

function describeIssue(issue: v.BaseIssue<unknown>): [Path, string] {
  const path = (issue.path ?? []).map(({ key }) => key as string | number);
  const isAbsent = issue.path?.at(-1)?.origin === "key" &&
    issue.input === undefined;
  return isAbsent
    ? [path.slice(0, -1), `The key ${issue.expected} is missing`]
    : [path, issue.message];
}

/** The first key in `value` that none of the shapes allows, with the nearest one. */
function findUnknownKey(
  shapes: Shape[],
  value: unknown,
  path: Path,
): [Path, string] | undefined {
  const choices = shapes.flatMap(choicesOf);
  if (typeof value !== "object" || !value || choices.length === 0) return;
  const isList = Array.isArray(value);
  const closed = choices.filter(({ type }) => type === "strict_object");
  for (const [key, child] of Object.entries(value)) {
    const inner = choices.flatMap(({ entries = {}, item, value }) =>
      (isList ? item : Object.hasOwn(entries, key) ? entries[key] : value) ?? []
    );
    if (inner.length === 0 && closed.length > 0 && !isList) {
      const known = new Set(closed.flatMap((s) => Object.keys(s.entries!)));
      const hint = hintAmong(key, known) ??
        `The keys are ${[...known].join(", ")}`;
      return [path, `Unknown key ${quote(key)}. ${hint}`];
    }
    const found = findUnknownKey(inner, child, [...path, isList ? +key : key]);
    if (found) return found;
  }
}

function choicesOf(shape: Shape): Shape[] {
  if (shape.wrapped) return choicesOf(shape.wrapped);
  const isUnion = shape.type === "union" || shape.type === "variant";
  return isUnion ? (shape.options as Shape[]).flatMap(choicesOf) : [shape];
}
