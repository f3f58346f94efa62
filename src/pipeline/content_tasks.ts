// Checks and bakes the prototypes of a loaded game, and each of its map files.
import type { Destination } from "../bake/destination.ts";
import type { Output } from "../bake/output_folder.ts";
import { Findings } from "../diagnostics/findings.ts";
import { InputError, RunError } from "../diagnostics/input_error.ts";
import { EntityWriter } from "../entities/entity_writer.ts";
import type { Game } from "../game/game.ts";
import type { GameMap } from "../maps/game_map.ts";
import { MAP_SIDES, mapPathOf, MapWriter } from "../maps/map_writer.ts";
import { readSource, type SourceFile } from "../project/disk.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { packPathOf, writePrototypePack } from "../prototypes/write_pack.ts";
import { checkSets } from "../rules/content/nothing_checked.ts";
import { SIDES } from "../schema/schema.ts";
import type { Task, TaskOutput } from "./content_cache.ts";
import { ContentChecker } from "./content_checker.ts";
import { Uses } from "./facts.ts";
import { type ContentSource, loadGame } from "./load_game.ts";
import type { Run } from "./run.ts";

/** A task that has just run, with the names of the facts that it used. */
export type Work = Task & { uses: string[] };

export class ContentTasks {
  readonly game: Game;
  readonly checker: ContentChecker;
  /** Of loading: faults of tags, and files that cannot be read. */
  readonly findings: Findings;
  /** Every tag and prototype file could be read. */
  readonly isWhole: boolean;
  readonly #writer: EntityWriter;
  readonly #mapWriter: MapWriter;
  /** Where to read the maps whose placements the game lacks, by name. */
  readonly #unread = new Map<string, SourceFile>();
  /** The maps whose entrances have been looked up for the present task. */
  readonly #visited = new Set<string>();

  /** @param textOf What is kept of a file, which for a map is only its head. */
  constructor(
    { project }: Run,
    sources: ContentSource[],
    textOf?: (name: string) => Uint8Array | undefined,
  ) {
    this.findings = new Findings(project.policy);
    const withTexts = sources.map((source) => {
      const { file } = source,
        bytes = file.bytes ? undefined : textOf?.(file.name);
      if (bytes === undefined) return source;
      this.#unread.set(file.name, file);
      return { ...source, file: { ...file, bytes } };
    });
    const game = this.game = loadGame(project, this.findings, withTexts);
    this.isWhole = this.findings.errors === 0 && !game.gaps.prototype &&
      !game.gaps.property;
    const { entrancesOf } = game;
    game.entrancesOf = (name) => {
      this.#visited.add(name);
      const map = game.catalog.shelf("Map").find(name);
      if (map) this.#readPlacements(map.file);
      return entrancesOf(name);
    };
    checkSets(game, this.findings);
    this.checker = new ContentChecker(game, project.policy);
    this.#writer = new EntityWriter(game.symbols);
    this.#mapWriter = new MapWriter(this.#writer, game.profile.features);
  }

  /** Takes a map file whose placements have changed, and whose head has not. */
  replacePlacements(file: SourceFile): void {
    this.#unread.set(file.name, file);
  }

  runPrototypes(run: Run, files: PrototypeFile[]): Work {
    const outcomes = [this.findings.outcome];
    const uses = new Uses(this.game);
    uses.addAllPrototypes();
    let prototypes = 0;
    for (const file of files) {
      const { outcome } = this.checker.checkPrototypes(file);
      const { diagnostics, unchecked, unlistedNotes } = outcome;
      if (diagnostics.length + unchecked.length > 0) outcomes.push(outcome);
      // Thousands of files have nothing but such notes, and need no outcome each.
      else if (unlistedNotes > 0) {
        outcomes[0] = {
          ...outcomes[0],
          unlistedNotes: outcomes[0].unlistedNotes + unlistedNotes,
        };
      }
      for (const { type, own } of file.prototypes) {
        if (type.name !== "Map") prototypes++;
        if (run.bake) uses.addSettings(own.settings);
      }
    }
    const outputs = run.bake
      ? run.selection.packs.flatMap(({ name }) =>
        this.#bakePack(run, name, files)
      )
      : [];
    const hidesMaps = !this.isWhole ||
      files.some((file) =>
        file.isMap && !this.checker.checkPrototypes(file).isWellFormed
      );
    return {
      outcomes,
      counts: { prototypes },
      outputs,
      hidesMaps,
      ...this.#dependencies(uses),
    };
  }

  #bakePack(run: Run, pack: string, all: PrototypeFile[]): TaskOutput[] {
    const files = all.filter((file) => file.prototypePacks.includes(pack));
    if (files.length === 0) return [];
    const prototypes = files.flatMap((file) => file.prototypes);
    const outputs = SIDES.map((side): TaskOutput => ({
      path: `${pack}/${packPathOf(pack, side)}`,
      kind: "prototypes",
      source: run.project.file!,
    }));
    const isSound = this.#mayWrite(run, pack) &&
      files.every((file) => this.checker.checkPrototypes(file).isWellFormed) &&
      prototypes.every((prototype) => this.checker.isSound(prototype));
    const { out } = run.bake!, { features } = this.game.profile;
    if (isSound) out.announce(outputs.map(({ path }) => path));
    put(
      out,
      outputs,
      isSound && writePrototypePack(this.#writer, prototypes, features),
    );
    return outputs;
  }

  /** The paths that `runMapFile` may write. */
  mapOutputsOf(run: Run, file: PrototypeFile): string[] {
    const names = file.prototypes.filter(({ type }) => type.name === "Map")
      .map(({ nameEntry }) =>
        nameEntry ? file.document.value(nameEntry) : file.stem
      );
    return file.mapPacks.filter((pack) => this.#mayWrite(run, pack)).flatMap((
      pack,
    ) =>
      names.flatMap((name) =>
        MAP_SIDES.map((side) => `${pack}/${mapPathOf(name, side)}`)
      )
    );
  }

  runMapFile(run: Run, file: PrototypeFile): Work {
    const { project, selection, bake } = run;
    const source = file.document.source.file;
    this.#visited.clear();
    const counts = { maps: 0, placements: 0 };
    const work: Work = {
      outcomes: [],
      counts,
      outputs: [],
      neighbours: [],
      hidesMaps: false,
      uses: [],
    };
    const packs = file.mapPacks.filter((pack) =>
      selection.packs.some(({ name }) => name === pack)
    );
    // A fault in a map's structure also holds back the pack of its anchor.
    const isLeftOut = selection.packs.length < project.packs.length &&
      packs.length === 0 &&
      this.checker.checkPrototypes(file).isWellFormed;
    const uses = new Uses(this.game);
    for (const prototype of bake ? file.prototypes : []) {
      uses.addPrototype(prototype);
    }
    if (isLeftOut) return { ...work, ...this.#dependencies(uses) };

    this.#readPlacements(file);
    const { outcome, mapFile, failed } = this.checker.checkMaps(file);
    work.outcomes.push(outcome);
    work.hidesMaps = mapFile.maps.length === 0;
    for (const map of mapFile.maps) {
      counts.maps++;
      counts.placements += map.placements.length;
      if (bake === undefined) continue;
      const placed = prototypesPlacedOn(map);
      for (const prototype of placed) {
        if (prototype) uses.addPrototype(prototype);
      }
      uses.addSettings(map.lines.settings);
      const isSound = !failed.has(map) && map.lines.rejections.length === 0 &&
        [map.prototype, ...placed].every((prototype) =>
          prototype && this.checker.isSound(prototype)
        );
      for (const pack of packs) {
        const outputs = MAP_SIDES.map((side): TaskOutput => (
          { path: `${pack}/${mapPathOf(map.name, side)}`, kind: "map", source }
        ));
        put(
          bake.out,
          outputs,
          isSound && this.#mayWrite(run, pack) && this.#mapWriter.write(map),
        );
        work.outputs.push(...outputs);
      }
    }
    return { ...work, ...this.#dependencies(uses) };
  }

  #readPlacements(file: PrototypeFile): void {
    const name = file.document.source.file, source = this.#unread.get(name);
    if (source === undefined) return;
    try {
      file.bytes = readSource(source);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new RunError(`${name} changed during the bake. ${error.message}`);
    }
    this.#unread.delete(name);
  }

  #dependencies(uses: Uses): Pick<Work, "uses" | "neighbours"> {
    const neighbours = [...this.#visited].flatMap((name) => {
      uses.addEntrances(name);
      return this.game.catalog.shelf("Map").find(name)?.document.source.file ??
        [];
    });
    return { uses: [...uses.names], neighbours };
  }

  #mayWrite({ bake }: Run, pack: string): boolean {
    return this.isWhole && bake!.writable.has(pack);
  }
}

/** `undefined` stands for those that do not exist. */
function prototypesPlacedOn(
  { placements }: GameMap,
): Set<Prototype | undefined> {
  const placed = new Set<Prototype | undefined>();
  for (const { origin } of placements) placed.add(origin.prototype);
  return placed;
}

/** Writes a group of outputs together or, given no contents, withholds them all. */
function put(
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
    out.enter({ ...output, state, ...expected }, receipt[0]);
    output.receipt = receipt;
  });
}
