// A task is the prototypes together, or one map file: the unit that is cached.
import type { Destination, OutputEntry } from "../bake/destination.ts";
import type { Output, Receipt } from "../bake/output_folder.ts";
import type { Outcome } from "../diagnostics/findings.ts";
import type { Uses } from "../incremental/uses.ts";
import { nameOf } from "../prototypes/prototype_file.ts";
import type { LoadedGame } from "./loaded_game.ts";
import type { Counts } from "./report.ts";
import type { Run } from "./run.ts";

/** The id of the prototypes' task. Those of maps are their files' names. */
export const PROTOTYPES = "";

export interface TaskOutput extends Omit<OutputEntry, "state" | "expected"> {
  /** Absent if the output was withheld. */
  receipt?: Receipt;
}

/** Plain data. */
export interface Task {
  outcomes: Outcome[];
  counts: Partial<Counts>;
  outputs: TaskOutput[];
  /** The map files whose entrances it looked up. */
  neighbours: string[];
  /** A file could not be read well enough to tell which maps it declares. */
  hidesMaps: boolean;
  /** Of the prototypes in a bake: no error touches any of them. */
  isSound?: boolean;
}

/** Whether it found nothing and wrote all. No other outlasts a change to the world. */
export function isClean(
  { outcomes, outputs }: Pick<Task, "outcomes" | "outputs">,
): boolean {
  return outcomes.every(({ diagnostics, unchecked }) =>
    diagnostics.length + unchecked.length === 0
  ) && outputs.every(({ receipt }) => receipt);
}

/** The files of the maps whose entrances the task at hand has looked up. */
export function neighboursOf(
  { game, visited }: LoadedGame,
  uses?: Uses,
): string[] {
  return [...visited].flatMap((name) => {
    uses?.addEntrances(name);
    const map = game.catalog.shelf("Map").find(name);
    return map ? nameOf(map.file) : [];
  });
}

export function mayWrite(
  { isWhole }: LoadedGame,
  { bake }: Run,
  pack: string,
): boolean {
  return isWhole && bake!.writable.has(pack);
}

/** Writes a group of outputs together or, given no contents, withholds them all. */
export function putOutputs(
  out: Destination,
  outputs: TaskOutput[],
  contents: Uint8Array[] | false,
): void {
  const placed = contents &&
    out.folder.put(
      contents.map((bytes, index): Output => [outputs[index].path, bytes]),
    );
  outputs.forEach((output, index) => {
    if (!placed) return out.enter({ ...output, state: "withheld" });
    const { state, receipt } = placed[index];
    const expected = output.kind === "prototypes" && state === "differs"
      ? { expected: contents[index].slice() }
      : {};
    out.enter({ ...output, state, ...expected }, receipt);
    output.receipt = receipt;
  });
}
