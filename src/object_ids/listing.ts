// Each class's merged names, with where they come from and how often they are used.
import { compareText } from "../diagnostics/diagnostic.ts";
import { textOf } from "./byte_string.ts";
import type { IdFile } from "./files.ts";
import { type IdMode, SkClass } from "./sk_class.ts";
import type { SkProject } from "./sk_project.ts";
import type { Workspace } from "./workspace.ts";

export interface ListedIdFile {
  file: string;
  /** Whether a change to it makes the compiled scripts stale. */
  isCompilerDependency: boolean;
}

export interface ListedId {
  name: string;
  /** The files that list it. */
  files: string[];
  /** How many ids in scripts may mean it; absent outside a project. */
  uses?: number;
}

export interface ListedClass {
  name: string;
  /** Absent if no project has the class. */
  mode?: IdMode;
  files: ListedIdFile[];
  /** Sorted by their bytes. */
  ids: ListedId[];
}

/** A SkookumScript project, or the id files that lie in none. */
export interface ListedProject {
  /** Its ini, if it has one. */
  file?: string;
  /** The overlays that are absent, and whose lists and scripts are left out. */
  missingOverlays: string[];
  /** Those that have id files, by name. */
  classes: ListedClass[];
}

export function listWorkspace(
  { projects, strays }: Workspace,
): ListedProject[] {
  if (projects.length > 0) return projects.map(listProject);
  const classes = classesByFileName(strays).map((one) => ({
    name: one.name,
    ...listFiles(one),
  }));
  return [{ missingOverlays: [], classes: classes.sort(byName) }];
}

function listProject(project: SkProject): ListedProject {
  const { layout: { file, missing }, classes, orphans } = project;
  const usesOf = countUses(project);
  const listed = [...classes.values(), ...classesByFileName(orphans)]
    .filter(({ idFiles }) => idFiles.length > 0)
    .map((one) => ({
      name: one.name,
      ...classes.has(one.name) && { mode: one.mode },
      ...listFiles(one, (name) => usesOf(one.name, name)),
    }));
  return {
    ...file && { file },
    missingOverlays: missing.map(({ name }) => name),
    classes: listed.sort(byName),
  };
}

function classesByFileName(idFiles: IdFile[]): SkClass[] {
  const groups = Map.groupBy(idFiles, ({ named }) => named!.className);
  return Array.from(groups, ([name, files]) => {
    const one = new SkClass(name);
    for (const file of files) one.idFiles.push(file);
    return one;
  });
}

function listFiles(
  { idFiles }: SkClass,
  usesOf?: (name: string) => number,
): Pick<ListedClass, "files" | "ids"> {
  const origins = new Map<string, string[]>();
  for (const { file, list } of idFiles) {
    for (const name of list.names) {
      const files = origins.get(name);
      if (files) files.push(file);
      else origins.set(name, [file]);
    }
  }
  return {
    files: idFiles.map(({ file, named }) => ({
      file,
      isCompilerDependency: named!.isCompilerDependency,
    })),
    ids: [...origins.keys()].sort().map((name) => ({
      name: textOf(name),
      files: origins.get(name)!,
      uses: usesOf?.(name),
    })),
  };
}

/**
 * An id without a class counts for every class unless the default class lists it,
 * so that no name is called unused while the compiler may infer a use of it.
 */
function countUses(project: SkProject) {
  const ANY_CLASS = "";
  const counts = new Map<string, Map<string, number>>();
  for (const use of project.uses) {
    const { name, fault } = use.literal, className = project.classNameOf(use);
    if (fault) continue;
    const isCertain = use.className ||
      project.classes.get(className)?.names.has(name);
    const key = isCertain ? className : ANY_CLASS;
    const byName = counts.get(key) ?? new Map<string, number>();
    counts.set(key, byName.set(name, (byName.get(name) ?? 0) + 1));
  }
  return (className: string, name: string) =>
    (counts.get(className)?.get(name) ?? 0) +
    (counts.get(ANY_CLASS)?.get(name) ?? 0);
}

function byName(a: ListedClass, b: ListedClass): number {
  return compareText(a.name, b.name);
}
