// The files of a baked tree, and whether the game could load them.
import { join } from "node:path";
import { checkBakedSprite } from "../baked/check_sprite.ts";
import { readBakedMap } from "../baked/map.ts";
import { readBakedName } from "../baked/names.ts";
import { readPrototypePack } from "../baked/prototype_pack.ts";
import { ruleOfOutput } from "../baked/rules.ts";
import { type Finding, Findings } from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import type { ComparedOutput } from "../pipeline/compare.ts";
import { listFolder, nameWithin, reading, statOf } from "../project/disk.ts";
import type { Project } from "../project/project.ts";

/** A file of the tree, which need not have a source. */
export type TreeFile =
  & Pick<ComparedOutput, "path" | "kind">
  & { source?: string };

const REBAKE = "Bake again";

export class BakedTree {
  readonly findings: Findings;

  constructor(readonly project: Project, private readonly root: string) {
    // `ignore` is for sources; a pattern that fits an output too must not hide it.
    this.findings = new Findings({ ...project.policy, ignore: [] });
  }

  has(path: string): boolean {
    return statOf(join(this.root, path)) !== undefined;
  }

  /** The paths of a pack's files, without those that the engine passes over. */
  list(pack: string): string[] {
    const folder = join(this.root, pack);
    if (!statOf(folder)?.isDirectory) return [];
    return listFolder(this.root, folder).map(({ name }) => name);
  }

  /** Reports the file if it cannot be read. */
  read(file: TreeFile): Uint8Array | undefined {
    const location = join(this.root, file.path);
    return this.#attempt(
      file,
      () => reading(() => Deno.readFileSync(location)),
    );
  }

  /** Whether its reader takes the file. Reports it if not. */
  isLoadable(file: TreeFile, bytes: Uint8Array): boolean {
    const { findings, project: { directionCount } } = this;
    if (file.kind === "sprite") {
      const errorsBefore = findings.errors;
      const options = { ...this.#placeOf(file), directionCount };
      return checkBakedSprite(bytes, findings, options) !== undefined &&
        findings.errors === errorsBefore;
    }
    const name = readBakedName(file.path);
    if (name === undefined) return true;
    const read = () =>
      name.kind === "map"
        ? readBakedMap(bytes, name.side)
        : readPrototypePack(bytes);
    return this.#attempt(file, read) !== undefined;
  }

  report(file: TreeFile, message: string, hint: string = REBAKE): void {
    const finding = { ...this.#placeOf(file), message, hint };
    this.findings.report(ruleOfOutput(file.kind), finding);
  }

  #placeOf({ path, source }: TreeFile): Omit<Finding, "message"> {
    const at = nameWithin(this.project.root, join(this.root, path));
    if (source === undefined) return { at };
    const notes = [{ at: source, message: "It is baked from here" }];
    return { at, hint: REBAKE, notes };
  }

  #attempt<T>(file: TreeFile, read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.report(file, error.message);
      return undefined;
    }
  }
}
