// A class's meta text: a run of `key: value`.
import type { Span } from "../diagnostics/source_text.ts";
import { Cursor } from "./cursor.ts";
import type { Range, SkText } from "./text.ts";

export const VALIDATE = "object_id_validate";
export const LOOKUP = "object_id_lookup";
export const META_KEYS = [VALIDATE, LOOKUP, "demand_load", "annotations"];
/** For the keys whose values matter here. */
export const META_VALUES: Record<string, string[]> = {
  [VALIDATE]: ["none", "any", "parse", "exist", "defer"],
  [LOOKUP]: ["true", "false"],
};

export interface MetaSetting {
  key: string;
  value: string;
  /** Of the key. */
  span: Span;
  /** A setting with a fault has no effect. */
  fault?: "no-colon" | "open-arguments" | "key" | "value";
}

const ARGUMENT_MARK = /["()]/g;

export function readClassMeta(text: SkText, range?: Range): MetaSetting[] {
  const cursor = new Cursor(text, range);
  const settings: MetaSetting[] = [];
  for (cursor.skipSpace(); !cursor.isDone; cursor.skipSpace()) {
    const start = cursor.at, key = cursor.takeWord();
    const span = text.source.span(start, cursor.at);
    const setting: MetaSetting = { key, span, ...readValue(cursor, key) };
    if (setting.fault) cursor.at = cursor.lineEnd();
    settings.push(setting);
  }
  return settings;
}

function readValue(
  cursor: Cursor,
  key: string,
): Pick<MetaSetting, "value" | "fault"> {
  if (key === "" || !cursor.take(":")) return { value: "", fault: "no-colon" };
  if (!META_KEYS.includes(key)) return { value: "", fault: "key" };
  if (key === "annotations") {
    const isClosed = skipAnnotations(cursor);
    return { value: "", fault: isClosed ? undefined : "open-arguments" };
  }
  const afterColon = cursor.at;
  cursor.skipSpace();
  let value = cursor.takeWord();
  // With its value left out, a key must not swallow the key of the next line.
  if (
    cursor.chars[cursor.at] === ":" && cursor.lineEnd(afterColon) < cursor.at
  ) {
    cursor.at = afterColon;
    value = "";
  }
  const isAllowed = META_VALUES[key]?.includes(value) ?? true;
  return { value, fault: isAllowed ? undefined : "value" };
}

/** Steps over `&word` and `&word(…)`; false if a `(` is never closed. */
function skipAnnotations(cursor: Cursor): boolean {
  for (cursor.skipSpace(); cursor.take("&"); cursor.skipSpace()) {
    cursor.takeWord();
    const open = cursor.at;
    if (!cursor.take("(")) continue;
    let mark;
    while ((mark = cursor.seek(ARGUMENT_MARK)) === '"') cursor.skipString();
    if (mark !== ")") {
      cursor.at = open;
      return false;
    }
  }
  return true;
}
