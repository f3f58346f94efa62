import type { Uses } from "../incremental/uses.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { packPathOf, writePrototypePack } from "../prototypes/write_pack.ts";
import { SIDES } from "../schema/schema.ts";
import type { LoadedGame } from "./loaded_game.ts";
import type { Run } from "./run.ts";
import {
  isClean,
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
  const faulty = new Set<PrototypeFile>();
  let prototypes = 0, hidesMaps = !loaded.isWhole;
  files.forEach((file) => {
    const { outcome, isWellFormed } = checker.checkPrototypes(file);
    if (outcome.diagnostics.length + outcome.unchecked.length > 0) {
      outcomes.push(outcome);
    } else first.unlistedNotes += outcome.unlistedNotes;
    hidesMaps ||= file.isMap && !isWellFormed;
    if (!isWellFormed) faulty.add(file);
    file.prototypes.forEach((prototype) => {
      if (prototype.type.name !== "Map") prototypes++;
      if (run.bake && !checker.isSound(prototype)) faulty.add(file);
    });
  });
  const packs = run.bake ? run.selection.packs : [];
  const outputs = packs.flatMap(({ name }) => {
    const own = files.filter((file) => file.prototypePacks.includes(name));
    const isSound = !own.some((file) => faulty.has(file));
    return own.length > 0 ? bakePack(loaded, run, name, own, isSound) : [];
  });
  if (isClean({ outcomes, outputs })) uses?.addAllPrototypes(files);
  return {
    outcomes,
    counts: { prototypes },
    outputs,
    hidesMaps,
    isSound: run.bake && faulty.size === 0,
    neighbours: neighboursOf(loaded, uses),
  };
}

function bakePack(
  loaded: LoadedGame,
  run: Run,
  pack: string,
  files: PrototypeFile[],
  isSound: boolean,
): TaskOutput[] {
  const { game, writer } = loaded, { out } = run.bake!;
  const prototypes = files.flatMap((file) => file.prototypes);
  const outputs = SIDES.map((side): TaskOutput => ({
    path: `${pack}/${packPathOf(pack, side)}`,
    kind: "prototypes",
    source: run.project.file!,
  }));
  const isDue = isSound && mayWrite(loaded, run, pack);
  if (isDue) out.announce(outputs.map(({ path }) => path));
  putOutputs(
    out,
    outputs,
    isDue && writePrototypePack(writer, prototypes, game.profile.features),
  );
  return outputs;
}
