// A project's schema, from the tags of its engine and of its scripts.
import { compareText } from "../diagnostics/diagnostic.ts";
import type { Findings } from "../diagnostics/findings.ts";
import { InputError, RunError } from "../diagnostics/input_error.ts";
import { SourceText } from "../diagnostics/source_text.ts";
import type { Run } from "../pipeline/run.ts";
import type { SourceFile } from "../project/disk.ts";
import type { Project } from "../project/project.ts";
import { schema as schemaRule } from "../rules/project/schema.ts";
import { hindranceOf } from "../rules/project/unsupported.ts";
import { buildSchema } from "../schema/build_schema.ts";
import type { TagFault, Tags } from "../schema/declarations.ts";
import type { Schema } from "../schema/schema.ts";
import { readScriptTags } from "../schema/script_tags.ts";
import { ScriptLoader } from "./script_loader.ts";

const ENGINE_TYPES = ["Item", "Critter", "Map"];

export function scriptFilesOf({ packs }: Project, baker: string): SourceFile[] {
  return packs.filter((pack) => pack.has(baker)).flatMap((pack) =>
    pack.filesEndingIn(["fos"])
  );
}

/**
 * The schema, and why it may lack names if a script could not be read.
 *
 * @param known Tags that have no fault, and need not be read again.
 */
export function loadSchema(
  project: Project,
  loader: ScriptLoader,
  known?: Tags,
): { schema: Schema; tags: Tags; gap?: string } {
  const { tags, faults = [], gap } = known
    ? { tags: known }
    : findTags(project, loader);
  const schema = buildSchema(tags.engine, tags.scripts, faults);
  const lacking = ENGINE_TYPES.find((name) => !schema.types.has(name));
  if (lacking) {
    throw new RunError(`The Engine checkout declares no ${lacking} entity`);
  }
  return { schema, tags, gap };
}

function findTags(project: Project, loader: ScriptLoader) {
  const profile = project.profile();
  const faults = [...profile.faults];
  let gap: string | undefined;
  const scripts = scriptFilesOf(project, "Metadata")
    .sort((a, b) => compareText(a.path, b.path))
    .flatMap((file) => {
      try {
        return loader.read(file);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const span = new SourceText(file.name, new Uint8Array()).span(0);
        faults.push({ span, message: error.message, hint: error.hint });
        gap = "a script cannot be read";
        return [];
      }
    });
  const declared = readScriptTags(scripts, faults);
  declared.isPartial = gap !== undefined ||
    project.packs.some((pack) => pack.has("Metadata") && !pack.isComplete);
  const tags = { engine: profile.declarations, scripts: declared };
  return { tags, faults, gap };
}

export function reportTagFaults(
  { file = "" }: Project,
  faults: TagFault[],
  findings: Findings,
): void {
  for (const { span: at = file, message, hint } of faults) {
    findings.report(schemaRule, { at, message, hint, unbakeable: true });
  }
}

/** Checks the tags of the selected scripts, in a run that has loaded no game. */
export function checkScripts({ project, selection, findings }: Run): void {
  const { includes = () => true } = selection;
  const isWanted = scriptFilesOf(project, "Metadata")
    .some(({ name }) => includes(name));
  if (!isWanted || hindranceOf(project, "Proto")) return;
  const { faults } = loadSchema(project, new ScriptLoader()).schema;
  const own = faults.filter(({ span }) => includes(span?.source.file ?? ""));
  reportTagFaults(project, own, findings);
}
