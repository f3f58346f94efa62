import type { Uses } from "../incremental/uses.ts";
import type { GameMap } from "../maps/game_map.ts";
import { mapNameOf } from "../maps/map_reader.ts";
import { MAP_SIDES, mapPathOf } from "../maps/map_writer.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import { nameOf, type PrototypeFile } from "../prototypes/prototype_file.ts";
import type { LoadedGame } from "./loaded_game.ts";
import type { Run } from "./run.ts";
import {
  mayWrite,
  neighboursOf,
  putOutputs,
  type Task,
  type TaskOutput,
} from "./task.ts";

/** The paths that `runMapFile` may write. */
export function mapOutputsOf(
  loaded: LoadedGame,
  run: Run,
  file: PrototypeFile,
): string[] {
  const names = file.prototypes.filter(({ type }) => type.name === "Map").map(
    mapNameOf,
  );
  return file.mapPacks.filter((pack) => mayWrite(loaded, run, pack))
    .flatMap((pack) => names.flatMap((name) => pathsOf(pack, name)));
}

/** Checks a file's maps and, in a bake, writes them. */
export function runMapFile(
  loaded: LoadedGame,
  run: Run,
  file: PrototypeFile,
  uses?: Uses,
): Task {
  const { project, selection, bake } = run, { checker } = loaded;
  const counts = { maps: 0, placements: 0 };
  const task: Omit<Task, "neighbours"> = {
    outcomes: [],
    counts,
    outputs: [],
    hidesMaps: false,
  };
  loaded.visited.clear();
  for (const prototype of file.prototypes) uses?.addPrototype(prototype);

  const packs = file.mapPacks.filter((pack) =>
    selection.packs.some(({ name }) => name === pack)
  );
  // A fault in a map's structure also holds back the pack of its anchor.
  const isWanted = selection.packs.length === project.packs.length ||
    packs.length > 0 ||
    !checker.checkPrototypes(file).isWellFormed;
  if (isWanted) {
    loaded.withMaps(file, (mapFile) => {
      const { outcome, failed } = checker.checkMaps(file, mapFile);
      task.outcomes.push(outcome);
      task.hidesMaps = mapFile.maps.length === 0;
      for (const map of mapFile.maps) {
        counts.maps++;
        counts.placements += map.table.length;
        if (bake === undefined) continue;
        const isSound = restsOnSoundGround(loaded, map, uses) &&
          !failed.has(map);
        for (const pack of packs) {
          const outputs = pathsOf(pack, map.name)
            .map((path): TaskOutput => ({
              path,
              kind: "map",
              source: nameOf(file),
            }));
          putOutputs(
            bake.out,
            outputs,
            isSound && mayWrite(loaded, run, pack) &&
              loaded.mapWriter.write(map),
          );
          task.outputs.push(...outputs);
        }
      }
    });
  }
  return { ...task, neighbours: neighboursOf(loaded, uses) };
}

function pathsOf(pack: string, map: string): string[] {
  return MAP_SIDES.map((side) => `${pack}/${mapPathOf(map, side)}`);
}

/** Whether all that the map names has right bytes. Adds it to `uses`. */
function restsOnSoundGround(
  { checker }: LoadedGame,
  map: GameMap,
  uses?: Uses,
): boolean {
  uses?.addSettings(map.lines.settings);
  let isSound = map.lines.rejections.length === 0;
  const add = ({ prototype }: { prototype?: Prototype }) => {
    if (prototype) uses?.addPrototype(prototype);
    isSound &&= prototype !== undefined && checker.isSound(prototype);
  };
  add(map);
  map.table.origins.forEach(add);
  return isSound;
}
