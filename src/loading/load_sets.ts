import { InputError } from "../diagnostics/input_error.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import type { Game } from "../game/game.ts";
import {
  type NameSet,
  setOfFunctions,
  setOfNames,
  setOfPrototypes,
} from "../game/name_set.ts";
import { configFault } from "../game/references.ts";
import type { SetConfig } from "../project/config_schema.ts";
import type { SourceFile } from "../project/disk.ts";
import { filesOfSet, namesInJson } from "../project/set_sources.ts";
import type { Scripts } from "../scripts/scripts.ts";
import { stemOf } from "../syntax/paths.ts";

/** What sets draw on, besides files of their own. */
interface Ground extends Pick<Game, "schema" | "catalog" | "gaps"> {
  root: string;
  scriptsOf(list: () => SourceFile[]): Scripts;
}

/**
 * The configured sets, by label, and why those that are empty are so.
 *
 * @throws {RunError} If a set names no type of the game.
 */
export function loadSets(
  configured: Record<string, SetConfig>,
  ground: Ground,
): { sets: Map<string, NameSet> } & Pick<Game, "emptySets"> {
  const sets = new Map<string, NameSet>(), emptySets: Game["emptySets"] = [];
  for (const [label, source] of Object.entries(configured)) {
    let set = setOfNames(label, []), cause = describeEmpty(source);
    try {
      set = loadSet(label, source, filesOfSet(ground.root, source), ground);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      cause = error.message;
    }
    sets.set(label, set);
    const isOutOfSight = set.kind === "prototype" && ground.gaps.prototype;
    if (set.isEmpty && !isOutOfSight) emptySets.push({ label, cause });
  }
  return { sets, emptySets };
}

function loadSet(
  label: string,
  source: SetConfig,
  files: SourceFile[],
  { schema, catalog, scriptsOf }: Ground,
): NameSet {
  const { prototypes: type, scriptFunctions, json, field } = source;
  if (scriptFunctions) return setOfFunctions(label, scriptsOf(() => files));
  if (type === undefined) {
    return setOfNames(
      label,
      files.flatMap((file) =>
        json ? namesInJson(file, field) : stemOf(file.path)
      ),
    );
  }
  if (schema.types.has(type)) {
    return setOfPrototypes(label, catalog.shelf(type));
  }
  throw configFault(
    `sets.${label}: there is no type ${quote(type)}`,
    hintAmong(type, schema.types.keys()),
  );
}

function describeEmpty(
  { fileStems, json, field, prototypes, scriptFunctions }: SetConfig,
): string {
  if (fileStems) return `No file matches ${fileStems}`;
  if (prototypes) return `The project has no ${prototypes} prototype`;
  if (scriptFunctions) {
    return `No file that matches ${scriptFunctions} declares a function`;
  }
  return `${json} is absent, or has no ${
    field ? `object with the field ${field}` : "keys"
  }`;
}
