// Finds the file to inspect, and its project.
import { dirname } from "node:path";
import { Findings } from "../diagnostics/findings.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { ReportBuilder } from "../pipeline/report.ts";
import {
  absoluteOf,
  nameWithin,
  type SourceFile,
  statOf,
} from "../project/disk.ts";
import {
  findProject,
  openProject,
  openProjectAt,
  type Project,
  type ProjectOptions,
} from "../project/project.ts";

/** A file that is being inspected, and where the findings about it go. */
export interface Subject {
  file: SourceFile;
  project: Project;
  findings: Findings;
  report: ReportBuilder;
}

export async function openSubject(
  path: string,
  options: ProjectOptions & { project?: string },
): Promise<Subject> {
  const location = absoluteOf(path), info = statOf(location);
  if (info?.isDirectory) {
    throw new RunError(`${path} is a folder; name one of its files`);
  }
  const mainFile = options.project ?? findProject(nearestPresent(location));
  const project = mainFile
    ? await openProjectAt(mainFile, options)
    : await openProject(Deno.cwd(), undefined, options);
  const name = nameWithin(project.root, location);
  const file = info
    ? { path: name, name, location }
    : findPacked(project, name, path.replaceAll("\\", "/"));
  if (file === undefined) throw new RunError(`No such file: ${path}`);
  // As in a bake, what cannot be read is an error whatever is configured.
  const findings = new Findings({ ...project.policy, baking: true });
  return { file, project, findings, report: new ReportBuilder() };
}

function nearestPresent(location: string): string {
  return statOf(location) || dirname(location) === location
    ? location
    : nearestPresent(dirname(location));
}

/** An archive's member as diagnostics name it, or a file by its resource path. */
function findPacked(
  { packs }: Project,
  name: string,
  resourcePath: string,
): SourceFile | undefined {
  const listed = packs.flatMap(({ listings }) => listings)
    .flatMap(({ files }) => files);
  return listed.find((file) => file.name === name) ??
    packs.findLast(({ files }) => files.has(resourcePath))?.files
      .get(resourcePath);
}
