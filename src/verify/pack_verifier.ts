// One pack's folder, against what its sources give.
import { readBakedName } from "../baked/names.ts";
import { readPrototypePack } from "../baked/prototype_pack.ts";
import { LATER_VERSION, looksBaked } from "../baked/sprite.ts";
import { count } from "../diagnostics/wording.ts";
import type { ComparedOutput } from "../pipeline/compare.ts";
import type { Pack } from "../project/pack.ts";
import { IMAGE_EXTENSIONS } from "../sprites/importers.ts";
import { indexPathOf } from "../sprites/sprite_index.ts";
import { extensionOf } from "../syntax/paths.ts";
import type { BakedTree, TreeFile } from "./baked_tree.ts";
import { describePackDifference } from "./pack_difference.ts";

const OTHER_SIDE = { server: "client", client: "server" };
const STALE = {
  sprite: "The sprite is not what its source gives",
  copy: "The file is not a copy of its source",
  index: "The sprite index does not follow from the pack's images",
  map: "The map does not follow from its source, its prototypes and the schema",
};

/** What the check of the sources found, as far as it bears on their outputs. */
export interface SourceFindings {
  /** The sources that the engine's baker gets wrong. */
  misread: Set<string>;
  /** An error may hide a source, so that no output can be said to have none. */
  hasErrors: boolean;
}

export class PackVerifier {
  /** What the folder holds that no source gives, by its path in lower case. */
  readonly #strays: Map<string, string[]>;
  readonly #listed: Set<string>;

  constructor(
    private readonly tree: BakedTree,
    private readonly pack: Pack,
    private readonly outputs: ComparedOutput[],
    private readonly sources: SourceFindings,
  ) {
    const due = new Set(outputs.map(({ path }) => path));
    this.#listed = new Set(tree.list(pack.name));
    this.#strays = Map.groupBy(
      [...this.#listed].filter((path) => !due.has(path)),
      (path) => path.toLowerCase(),
    );
  }

  run(): void {
    if (!this.tree.has(this.pack.name)) return this.#reportUnbaked();
    const skipsSprites = this.#holdsNewerSprites();
    for (const output of this.outputs) {
      if (skipsSprites && output.kind === "sprite") continue;
      const otherSpelling = this.#claimOtherSpelling(output.path);
      if (output.state === "absent") this.#reportAbsent(output, otherSpelling);
      else if (output.state === "differs") this.#explainDifference(output);
      else if (output.state === "withheld") this.#checkAlone(output);
    }
    for (const path of [...this.#strays.values()].flat()) {
      this.#checkStray(path);
    }
  }

  #reportUnbaked(): void {
    const due = this.outputs.filter((output) => this.#isDue(output));
    if (due.length === 0) return;
    const { name } = this.pack;
    this.tree.report(
      { path: name, kind: due[0].kind },
      `The pack ${name} is absent, with its ${count(due.length, "output")}`,
      "Bake it, or name the baked tree with --out",
    );
  }

  /** Where the system ignores letter case, such a file was compared in its place. */
  #claimOtherSpelling(path: string): string | undefined {
    if (this.#listed.has(path)) return undefined;
    return this.#strays.get(path.toLowerCase())?.shift();
  }

  #reportAbsent(output: ComparedOutput, otherSpelling?: string): void {
    const message = otherSpelling
      ? `The output is absent; ${otherSpelling} differs in letter case`
      : this.#describeLoneTwin(output.path) ?? "The output is absent";
    this.tree.report(output, message);
  }

  /** @param absent The path of a file that is not there. */
  #describeLoneTwin(absent: string): string | undefined {
    const name = readBakedName(absent);
    if (name?.kind !== "map") return undefined;
    const { side } = name, other = OTHER_SIDE[side];
    return this.tree.has(absent.slice(0, -side.length) + other)
      ? `The map ${name.name} has a ${other} file and no ${side} twin`
      : undefined;
  }

  #explainDifference(output: ComparedOutput): void {
    const { tree } = this, { kind, source, expected } = output;
    const bytes = tree.read(output);
    if (bytes === undefined || !tree.isLoadable(output, bytes)) return;
    if (kind !== "prototypes") {
      const hint = this.sources.misread.has(source)
        ? "The engine's baker misreads this source; bake it with fobake"
        : undefined;
      return tree.report(output, STALE[kind], hint);
    }
    const difference = describePackDifference(
      readPrototypePack(bytes),
      readPrototypePack(expected!),
    );
    if (difference === undefined) return;
    tree.report(output, `The pack is not what its sources give: ${difference}`);
  }

  /** Checks what can be checked of an output whose right bytes are not known. */
  #checkAlone(output: ComparedOutput): void {
    const { tree } = this;
    if (tree.has(output.path)) {
      const bytes = tree.read(output);
      if (bytes) tree.isLoadable(output, bytes);
    } else if (this.#isDue(output) || this.#describeLoneTwin(output.path)) {
      this.#reportAbsent(output);
    }
  }

  /** That no bake wrote an output is no further fault, if an error held it back. */
  #isDue({ state }: ComparedOutput): boolean {
    return state !== "withheld" || !this.sources.hasErrors;
  }

  /** A newer engine's cannot be read, nor is it known which of them are due. */
  #holdsNewerSprites(): boolean {
    const sample = this.outputs.find(({ kind, state, path }) =>
      kind === "sprite" && state === "withheld" && this.#listed.has(path)
    );
    const bytes = sample && this.tree.read(sample);
    return bytes?.[1] === LATER_VERSION && looksBaked(bytes);
  }

  #checkStray(path: string): void {
    const kind = this.#kindOf(path);
    if (kind === undefined) return;
    const file = { path, kind }, bytes = this.tree.read(file);
    // An image that is no container is somebody's own file.
    if (!bytes || (kind === "sprite" && !looksBaked(bytes))) return;
    if (!this.tree.isLoadable(file, bytes) || this.sources.hasErrors) return;
    this.tree.report(file, "The output has no source", "Delete it");
  }

  /** `undefined` for a file that none of fobake's bakers would write here. */
  #kindOf(path: string): TreeFile["kind"] | undefined {
    const { pack, tree: { project: { settings } } } = this;
    const extension = extensionOf(path), baked = readBakedName(path);
    if (baked && pack.has(baked.kind === "map" ? "Map" : "Proto")) {
      return baked.kind;
    }
    if (pack.has("Image")) {
      if (IMAGE_EXTENSIONS.includes(extension)) return "sprite";
      if (path === `${pack.name}/${indexPathOf(pack.name)}`) return "index";
    }
    const isCopied = settings.copiedExtensions.includes(extension);
    return pack.has("RawCopy") && isCopied ? "copy" : undefined;
  }
}
