import { basename, dirname } from "node:path";
import {
  compareDiagnostics,
  type Diagnostic,
} from "../diagnostics/diagnostic.ts";
import { Findings } from "../diagnostics/findings.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { absoluteOf, statOf } from "../project/disk.ts";
import { Folder } from "../project/folder.ts";
import { ObjectIdChecker, PLAIN_POLICY } from "./checker.ts";
import { type ListedProject, listWorkspace } from "./listing.ts";
import { isEmpty, isSkookumFile, sourcesIn, sourcesOfFile } from "./sources.ts";
import { readWorkspace } from "./workspace.ts";

export interface ListIdsOptions {
  /** Keep only the names that no script uses. */
  unused?: boolean;
}

/** Files are named from the folder given, or from the folder of the file given. */
export interface IdListing {
  projects: ListedProject[];
  /** The errors that keep names out of the lists, or uses out of the counts. */
  diagnostics: Diagnostic[];
}

/**
 * Lists each class's merged object ids, for every SkookumScript project at `path`.
 *
 * @throws {RunError} If there is no project or id file at `path`, or unused names
 * are asked for and there is no project.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const { projects } = listIds("examples/skookum", { unused: true });
 * const [{ name, ids }] = projects[0].classes;
 * assert.deepEqual([name, ids[0].name], ["Door", "cellar"]);
 * ```
 */
export function listIds(
  path: string,
  { unused }: ListIdsOptions = {},
): IdListing {
  const location = absoluteOf(path), folder = Folder.at(location);
  if (!statOf(location)) throw new RunError(`No such file or folder: ${path}`);
  const sources = folder
    ? sourcesIn(folder.walk())
    : isSkookumFile(basename(location)) && sourcesOfFile(location);
  if (!sources || isEmpty(sources)) {
    throw new RunError(`No SkookumScript project or id file at ${path}`);
  }
  const workspace = readWorkspace(
    folder ? location : dirname(location),
    sources,
  );
  if (unused && workspace.projects.length === 0) {
    throw new RunError(
      `Cannot tell which names are unused: ${path} holds no SkookumScript project`,
    );
  }

  const findings = new Findings(PLAIN_POLICY);
  new ObjectIdChecker(findings).checkFiles(workspace.files);
  const projects = listWorkspace(workspace);
  for (const project of unused ? projects : []) {
    project.classes = project.classes
      .map((one) => ({ ...one, ids: one.ids.filter(({ uses }) => uses === 0) }))
      .filter(({ ids }) => ids.length > 0);
  }
  const diagnostics = findings.outcome.diagnostics
    .filter(({ severity }) => severity === "error");
  return { projects, diagnostics: diagnostics.sort(compareDiagnostics) };
}
