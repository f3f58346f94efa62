import { Uses } from "../incremental/facts.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { packPathOf, writePrototypePack } from "../prototypes/write_pack.ts";
import { SIDES } from "../schema/schema.ts";
import type { LoadedGame } from "./loaded_game.ts";
import type { Run } from "./run.ts";
import {
  dependenciesOf,
  mayWrite,
  putOutputs,
  type TaskOutput,
  type Work,
} from "./task.ts";

/** Checks these files' prototypes and, in a bake, writes their packs. */
export function runPrototypes(
  loaded: LoadedGame,
  run: Run,
  files: PrototypeFile[],
): Work {
  const { game, checker, findings } = loaded;
  // Thousands of files have nothing but unlisted notes, and need no outcome each.
  const first = { ...findings.outcome }, outcomes = [first];
  const uses = new Uses(game);
  uses.addAllPrototypes();
  let prototypes = 0, hidesMaps = !loaded.isWhole;
  for (const file of files) {
    const { outcome, isWellFormed } = checker.checkPrototypes(file);
    if (outcome.diagnostics.length + outcome.unchecked.length > 0) {
      outcomes.push(outcome);
    } else first.unlistedNotes += outcome.unlistedNotes;
    hidesMaps ||= file.isMap && !isWellFormed;
    for (const { type, own } of file.prototypes) {
      if (type.name !== "Map") prototypes++;
      if (run.bake) uses.addSettings(own.settings);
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
    ...dependenciesOf(loaded, uses),
  };
}

function bakePack(
  loaded: LoadedGame,
  run: Run,
  pack: string,
  files: PrototypeFile[],
): TaskOutput[] {
  if (files.length === 0) return [];
  const { game, checker, writer } = loaded, { out } = run.bake!;
  const prototypes = files.flatMap((file) => file.prototypes);
  const outputs = SIDES.map((side): TaskOutput => ({
    path: `${pack}/${packPathOf(pack, side)}`,
    kind: "prototypes",
    source: run.project.file!,
  }));
  const isSound = mayWrite(loaded, run, pack) &&
    files.every((file) => checker.checkPrototypes(file).isWellFormed) &&
    prototypes.every((prototype) => checker.isSound(prototype));
  if (isSound) out.announce(outputs.map(({ path }) => path));
  putOutputs(
    out,
    outputs,
    isSound && writePrototypePack(writer, prototypes, game.profile.features),
  );
  return outputs;
}
