// What the names of SkookumScript's files say.

export const ROOT_CLASS = "Object";

/** What the name of an id file says. */
export interface IdFileName {
  className: string;
  /** Who keeps the file: the text after the first dash. */
  tag?: string;
  /** `.sk-ids`: a change makes the compiled scripts stale. `.sk~ids` does not. */
  isCompilerDependency: boolean;
}

const ID_FILE = /^([A-Z]\w*)(?:-(\P{Cc}*))?\.sk([-~])ids$/u;

/**
 * Reads the name of an id file; `undefined` if it breaks the grammar.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.deepEqual(parseIdFileName("Door-Level editor.sk~ids"), {
 *   className: "Door",
 *   tag: "Level editor",
 *   isCompilerDependency: false,
 * });
 * ```
 */
export function parseIdFileName(name: string): IdFileName | undefined {
  const [, className, tag, mark] = ID_FILE.exec(name) ?? [];
  if (className === undefined) return undefined;
  const isCompilerDependency = mark === "-";
  return { className, ...tag !== undefined && { tag }, isCompilerDependency };
}

/** Whether the compiler would take it for an id file, well named or not. */
export const isIdCandidate = (name: string) => /\.sk.ids$/is.test(name);
export const isProjectIni = (name: string) =>
  /^Skookum-project(-default)?\.ini$/i.test(name);
export const isDefaultIni = (name: string) =>
  /^Skookum-project-default\.ini$/i.test(name);
export const isMetaFile = (name: string) => /^!Class\.sk-meta$/i.test(name);
export const isOverlayArchive = (name: string) => /^!Overlay\.sk$/i.test(name);
export const isScript = (name: string) => /\.sk$/i.test(name);
export const isRoutine = (name: string) => /\(\)C?\.sk$/i.test(name);

/** The one or two classes of `Door` or `Door.Actor`; none for any other name. */
export function classesNamedBy(name: string): string[] {
  return /^[A-Z]\w*(\.[A-Z]\w*)?$/.test(name) ? name.split(".") : [];
}
