// Gives the engine's baker the same work as fobake.
import { basename, join } from "node:path";
import { listFolder, statOf } from "../src/project/disk.ts";
import type { Project } from "../src/project/project.ts";
import {
  type ProcessOptions,
  removeFolder,
  timeProcess,
  type Timing,
} from "./measure.ts";

/** Its prototypes and maps need their outputs, which are baked once beforehand. */
const SCRIPT_BAKERS = ["Metadata", "AngelScript"];
export const CONTENT_BAKERS = ["Proto", "Map"];
export const FILE_BAKERS = ["Image", "RawCopy"];

/** A pack that is left without a baker must go: the engine would wait for it for ever. */
function withOnly(bakers: string[], section: string): string {
  const line = /^Bakers\s*=(.*)/m.exec(section);
  if (line === null) return section;
  const kept = line[1].split(/\s+/)
    .filter((baker) => bakers.includes(baker));
  return kept.length > 0
    ? section.replace(line[0], `Bakers = ${kept.join(" ")}`)
    : "";
}

export class EngineBaker {
  readonly out: string;
  readonly #command: string[];

  constructor(
    binary: string,
    private readonly project: Project,
    scratch: string,
    bakers = [...SCRIPT_BAKERS, ...CONTENT_BAKERS, ...FILE_BAKERS],
  ) {
    const name = `engine-${bakers.join("-")}`;
    this.out = join(scratch, name);
    // Its paths are from the settings' folder, and its extension keeps fobake off it.
    const settings = join(project.root, `${name}.cfg`);
    const text = Deno.readTextFileSync(join(project.root, project.file!));
    Deno.writeTextFileSync(
      settings,
      text.split(/^(?=\[)/m).map((section) => withOnly(bakers, section)).join(
        "",
      ),
    );
    this.#command = [
      binary,
      "-ApplyConfig",
      basename(settings),
      "-Baking.BakeOutput",
      this.out,
    ];
    this.time(0);
  }

  time(
    runs: number,
    prepare?: ProcessOptions["prepare"],
  ): Timing & { name: string } {
    const timing = timeProcess(runs, this.#command, {
      cwd: this.project.root,
      prepare: () => {
        this.#restoreCritterNames();
        prepare?.();
      },
    });
    return { name: "the engine's baker", ...timing };
  }

  /** Times a bake in which these packs have no outputs yet. */
  timeFresh(runs: number, packs: string[]): Timing & { name: string } {
    return this.time(
      runs,
      () => packs.forEach((pack) => removeFolder(join(this.out, pack))),
    );
  }

  /** On Linux it renames critters' sprites after a bake, and then misses them. */
  #restoreCritterNames(): void {
    for (const { name } of this.project.packs) {
      const folder = join(this.out, name, "art/critters");
      for (
        const { path, location } of statOf(folder)
          ? listFolder(folder, folder)
          : []
      ) {
        const lowered = join(folder, path.toLowerCase());
        if (!statOf(lowered)) Deno.linkSync(location, lowered);
      }
    }
  }
}
