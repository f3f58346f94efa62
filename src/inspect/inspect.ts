import { join } from "node:path";
import { readBakedName } from "../baked/names.ts";
import { RunError } from "../diagnostics/input_error.ts";
import type { ProjectOptions } from "../project/project.ts";
import { USUAL_EXTENSIONS } from "../rules/project/extensions.ts";
import { IMAGE_EXTENSIONS } from "../sprites/importers.ts";
import { extensionOf } from "../syntax/paths.ts";
import { inspectBaked } from "./baked_entities.ts";
import { Choice, type ChoiceOptions } from "./choice.ts";
import type { Contents, Inspection } from "./inspection.ts";
import { inspectSource } from "./source_entities.ts";
import { inspectSprite } from "./sprite.ts";
import { openSubject, type Subject } from "./subject.ts";

export interface InspectOptions extends ProjectOptions, ChoiceOptions {
  /** The project to read the file against. By default, the one above it. */
  project?: string;
  /** A folder to write a sprite's frames to, as PNG files. */
  png?: string;
}

/**
 * Reads one source or baked file: a sprite, a map, a prototype file or a prototype
 * pack. In a project, `path` may also be `archive.zip/member` or a resource path.
 *
 * @throws {RunError} If there is no such file, or it is of another kind.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const { sprite } = await inspect("examples/outpost/Art/art/items/well.fofrm");
 * assert.equal(sprite?.frameCount, 2);
 * assert.equal(sprite?.usedBy?.[0].id, "well");
 * ```
 */
export async function inspect(
  path: string,
  options: InspectOptions = {},
): Promise<Inspection> {
  const subject = await openSubject(path, options);
  const { project, file, findings, report } = subject;
  const choice = new Choice(options);
  const contents = await readContents(subject, choice, options);
  report.add(findings.outcome);
  const { diagnostics, summary } = report.build();
  // What was asked for may be what an error hides.
  if (summary.errors === 0) choice.requireMet(path);
  return {
    file: file.name,
    ...project.file && { project: join(project.root, project.file) },
    ...contents,
    diagnostics,
    summary,
  };
}

function readContents(
  subject: Subject,
  choice: Choice,
  { png, map, entity }: InspectOptions,
): Contents | Promise<Contents> {
  const { project, file: { name } } = subject;
  const extension = extensionOf(name);
  if (IMAGE_EXTENSIONS.includes(extension)) {
    if ((map ?? entity) === undefined) return inspectSprite(subject, png);
    throw new RunError(`${name} is a sprite, so it has no map or entity`);
  }
  const baked = readBakedName(name);
  const isSource = USUAL_EXTENSIONS.includes(extension) ||
    project.settings.prototypeExtensions.includes(extension);
  if (!baked && !isSource) {
    throw new RunError(
      /^fr[1-7]$/.test(extension)
        ? `${name} is one direction of a sprite; inspect its .fr0`
        : `${name} is no sprite, map, prototype file or prototype pack`,
    );
  }
  if (png !== undefined) {
    throw new RunError(`${name} is no sprite, so it has no frames to write`);
  }
  return baked
    ? inspectBaked(subject, baked, choice)
    : inspectSource(subject, choice);
}
