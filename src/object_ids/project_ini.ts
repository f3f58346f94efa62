// `Skookum-project.ini`.
import type { Span } from "../diagnostics/source_text.ts";
import { textOf } from "./byte_string.ts";
import type { SkText } from "./text.ts";

export const BUILT_IN_ACTOR = "Actor";

export interface OverlayEntry {
  name: string;
  path: string;
  /** `A` or `C` for archives; anything else means folders. */
  layout: string;
  isEnabled: boolean;
  span: Span;
}

export interface ProjectIni {
  /** Lowest first. */
  overlays: OverlayEntry[];
  /** The first entry that is not read, and the number at which reading stopped. */
  lost?: { number: number; stoppedAt: number; span: Span };
  /** The class of an id that names none. */
  defaultClass: string;
  compileTo?: string;
}

interface IniValue {
  value: string;
  span: Span;
}

export function readProjectIni(text: SkText): ProjectIni {
  const values = readIni(text);
  const entries = new Map<number, IniValue>();
  for (const [key, value] of values) {
    const number = /^script overlays\/overlay([1-9]\d*)$/.exec(key)?.[1];
    if (number) entries.set(Number(number), value);
  }
  const overlays: OverlayEntry[] = [];
  for (let entry; (entry = entries.get(overlays.length + 1));) {
    const [name, path, layout = ""] = entry.value.split("|")
      .map((field) => field.trim());
    if (path === undefined) break;
    overlays.push({
      name: name.replace(/^-?\*?/, ""),
      path,
      layout: layout.toUpperCase(),
      isEnabled: !name.startsWith("-"),
      span: entry.span,
    });
  }
  const stoppedAt = overlays.length + 1;
  const number = [...entries.keys()].sort((a, b) => a - b)[overlays.length];
  const get = (key: string) => values.get(key)?.value || undefined;
  const isBuiltIn = get("project/usebuiltinactor")?.toLowerCase() === "true";
  const custom = isBuiltIn ? undefined : get("project/customactorclass");
  return {
    overlays,
    ...number &&
      { lost: { number, stoppedAt, span: entries.get(number)!.span } },
    defaultClass: custom ?? BUILT_IN_ACTOR,
    compileTo: get("output/compileto"),
  };
}

/** By `section/key` in lower case. As on Windows, the first of a key counts. */
function readIni({ chars, start, source }: SkText): Map<string, IniValue> {
  const values = new Map<string, IniValue>();
  let section = "";
  for (const match of chars.slice(start).matchAll(/\S.*/g)) {
    const line = textOf(match[0]), equals = line.indexOf("=");
    if (line[0] === "[") section = line.slice(1).split("]")[0].trim();
    else if (line[0] !== ";" && equals > 0) {
      const key = `${section}/${line.slice(0, equals).trim()}`.toLowerCase();
      const at = start + match.index;
      const span = source.span(at, at + match[0].length);
      if (values.has(key)) continue;
      values.set(key, { value: line.slice(equals + 1).trim(), span });
    }
  }
  return values;
}
