import { join, resolve } from "node:path";
import { RunError } from "../diagnostics/input_error.ts";
import { absoluteOf, realLocationOf, statOf } from "../project/disk.ts";
import { Folder } from "../project/folder.ts";
import type { Project } from "../project/project.ts";

/**
 * Refuses a folder that was named as the project's baked tree and plainly is
 * something else. One that is absent or empty is a tree with nothing baked yet.
 *
 * @throws {RunError}
 */
export function requireBakedTree(project: Project, named: string): void {
  const reason = objectionTo(project, absoluteOf(named));
  if (reason) throw new RunError(`${named} is not a baked tree: ${reason}`);
}

function objectionTo(
  { root, packs, bakeOutput }: Project,
  tree: string,
): string | undefined {
  if (tree === bakeOutput || statOf(tree) === undefined) return undefined;
  const folder = Folder.at(tree);
  if (folder === undefined) return "it is a file";
  const inputs = new Set(
    packs.flatMap(({ settings }) => settings.inputs)
      .map(({ path }) => realLocationOf(resolve(root, path))),
  );
  const held = packs.map(({ name }) => join(tree, name)).filter(statOf);
  if ([tree, ...held].some((at) => inputs.has(realLocationOf(at)))) {
    return "it holds the project's sources";
  }
  const isEmpty = [...folder.files, ...folder.folders.map(({ name }) => name)]
    .every((name) => name.startsWith("."));
  return held.length > 0 || isEmpty
    ? undefined
    : "it has no folder of any of the project's packs";
}
