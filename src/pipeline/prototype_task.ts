import type { Uses } from "../incremental/uses.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { packPathOf, writePrototypePack } from "../prototypes/write_pack.ts";
import { SIDES } from "../schema/schema.ts";
import type { LoadedGame } from "./loaded_game.ts";
import type { Run } from "./run.ts";
import {
  mayWrite,
  neighboursOf,
  putOutputs,
  type Task,
  type TaskOutput,
} from "./task.ts";

/** Checks these files' prototypes and, in a bake, writes their packs. */
export function runPrototypes(
  loaded: LoadedGame,
  run: Run,
  files: PrototypeFile[],
  uses?: Uses,
): Task {
  const { checker, findings } = loaded;
  // Thousands of files have nothing but unlisted notes, and need no outcome each.
  const first = { ...findings.outcome }, outcomes = [first];
  uses?.addAllPrototypes();
  let prototypes = 0, hidesMaps = !loaded.isWhole;
  for (const file of files) {
    const { outcome, isWellFormed } = checker.checkPrototypes(file);
    if (outcome.diagnostics.length + outcome.unchecked.length > 0) {
      outcomes.push(outcome);
    } else first.unlistedNotes += outcome.unlistedNotes;
    hidesMaps ||= file.isMap && !isWellFormed;
    for (const { type, own } of file.prototypes) {
      if (type.name !== "Map") prototypes++;
      uses?.addSettings(own.settings);
    }
  }
  const packs = run.bake ? run.selection.packs : [];
  const outputs = packs.flatMap(({ name }) =>
    bakePack(
      loaded,
      run,
      name,
      files.filter((file) => file.prototypePacks.includes(name)),
    )
  );
  return {
    outcomes,
    counts: { prototypes },
    outputs,
    hidesMaps,
    isSound: run.bake && files.every((file) => isSound(loaded, file)),
    neighbours: neighboursOf(loaded, uses),
  };
}

function isSound({ checker }: LoadedGame, file: PrototypeFile): boolean {
  return checker.checkPrototypes(file).isWellFormed &&
    file.prototypes.every((prototype) => checker.isSound(prototype));
}

function bakePack(
  loaded: LoadedGame,
  run: Run,
  pack: string,
  files: PrototypeFile[],
): TaskOutput[] {
  if (files.length === 0) return [];
  const { game, writer } = loaded, { out } = run.bake!;
  const prototypes = files.flatMap((file) => file.prototypes);
  const outputs = SIDES.map((side): TaskOutput => ({
    path: `${pack}/${packPathOf(pack, side)}`,
    kind: "prototypes",
    source: run.project.file!,
  }));
  const isDue = mayWrite(loaded, run, pack) &&
    files.every((file) => isSound(loaded, file));
  if (isDue) out.announce(outputs.map(({ path }) => path));
  putOutputs(
    out,
    outputs,
    isDue && writePrototypePack(writer, prototypes, game.profile.features),
  );
  return outputs;
}
