// The sprites and copies of a run, in two rounds: at once those of the packs that
// surely have work, and last those of the packs whose seal turns out broken.
import type { Tally } from "../bake/destination.ts";
import { confirmSeal, hasSeal } from "../incremental/pack_seal.ts";
import type { Pack } from "../project/pack.ts";
import { FileStage, type FileStageResult } from "./file_stage.ts";
import type { Run } from "./run.ts";

/** Starts on construction. */
export class FileStages {
  readonly #sealed: Pack[];
  #stage: FileStage;

  constructor(private readonly run: Run) {
    // Jobs know their pack by name. A repeated name is an error, and is not baked.
    const byName = new Map(
      run.selection.packs.map((pack) => [pack.name, pack]),
    );
    const packs = [...byName.values()];
    this.#sealed = packs.filter((pack) => hasSeal(run, pack));
    this.#stage = new FileStage(
      run,
      packs.filter((pack) => !this.#sealed.includes(pack)),
      (name) => !isAmong(name, this.#sealed),
    );
  }

  async finish(): Promise<FileStageResult> {
    const result = await this.#stage.finish(), broken: Pack[] = [];
    for (const pack of this.#sealed) {
      const seal = confirmSeal(this.run, pack);
      if (seal) add(result, { ...seal, outputs: { same: seal.outputs } });
      else broken.push(pack);
    }
    if (broken.length === 0) return result;
    this.#stage = new FileStage(
      this.run,
      broken,
      (name) => isAmong(name, broken),
    );
    add(result, await this.#stage.finish());
    return result;
  }

  close(): void {
    this.#stage.close();
  }
}

function isAmong(name: string, packs: Pack[]): boolean {
  return packs.some((pack) => pack.name === name);
}

function add(
  sum: FileStageResult,
  part: Omit<FileStageResult, "outputs"> & { outputs: Partial<Tally> },
): void {
  sum.outcomes = sum.outcomes.concat(part.outcomes);
  sum.sprites += part.sprites;
  for (const [state, count] of Object.entries(part.outputs)) {
    sum.outputs[state as keyof Tally] += count;
  }
}
