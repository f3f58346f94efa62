// A run's prototypes and maps.
import type { Output } from "../bake/output_folder.ts";
import { compareText } from "../diagnostics/diagnostic.ts";
import { EntityWriter } from "../entities/entity_writer.ts";
import type { Game } from "../game/game.ts";
import type { GameMap } from "../maps/game_map.ts";
import { MAP_SIDES, mapPathOf, MapWriter } from "../maps/map_writer.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { packPathOf, writePrototypePack } from "../prototypes/write_pack.ts";
import { SIDES } from "../schema/schema.ts";
import { ContentChecker } from "./content_checker.ts";
import { type ContentSource, contentSourcesOf, loadGame } from "./load_game.ts";
import { describeGaps } from "./not_checked.ts";
import type { Run } from "./run.ts";

export function runContent(run: Run): void {
  const { project, selection, findings, report, onProgress } = run;
  const { packs, includes = () => true, extraContent = [] } = selection;
  const isSelected = packs.some((pack) => pack.has("Proto") || pack.has("Map"));
  const sources: ContentSource[] = [
    ...isSelected ? contentSourcesOf(project) : [],
    ...extraContent.map((file) => ({ file, prototypePacks: [], mapPacks: [] }))
      .sort((a, b) => compareText(a.file.name, b.file.name)),
  ];
  if (!sources.some(({ file }) => includes(file.name))) return;

  onProgress({ stage: "loading", done: 0, total: 1 });
  const errorsBefore = findings.errors;
  const game = loadGame(project, findings, sources);
  const isWhole = findings.errors === errorsBefore &&
    !game.gaps.prototype && !game.gaps.property;
  const files = game.catalog.files
    .filter(({ document }) => includes(document.source.file));
  const stage = new ContentStage(run, game, isWhole);
  stage.runPrototypes(files);
  stage.runMaps(files.filter(({ isMap }) => isMap));
  report.engine = game.profile.name;
  report.notChecked.push(...describeGaps(project, game, report.unchecked));
}

class ContentStage {
  readonly #checker: ContentChecker;
  readonly #writer: EntityWriter;
  readonly #mapWriter: MapWriter;

  /** @param isWhole Every tag and prototype file could be read. */
  constructor(
    private readonly run: Run,
    private readonly game: Game,
    private readonly isWhole: boolean,
  ) {
    this.#checker = new ContentChecker(game, run.project.policy);
    this.#writer = new EntityWriter(game.symbols);
    this.#mapWriter = new MapWriter(this.#writer, game.profile.features);
  }

  runPrototypes(files: PrototypeFile[]): void {
    const { report, selection, onProgress } = this.run;
    onProgress({ stage: "prototypes", done: 0, total: 1 });
    for (const file of files) {
      report.add(this.#checker.checkPrototypes(file).outcome);
      for (const { type } of file.prototypes) {
        if (type.name !== "Map") report.counts.prototypes++;
      }
    }
    for (const { name } of selection.packs) {
      const own = files.filter((file) => file.prototypePacks.includes(name));
      if (own.length > 0) this.#bakePack(name, own);
    }
  }

  #bakePack(pack: string, files: PrototypeFile[]): void {
    const prototypes = files.flatMap((file) => file.prototypes);
    this.#bake(
      pack,
      SIDES.map((side) => packPathOf(pack, side)),
      () =>
        files.every((file) =>
          this.#checker.checkPrototypes(file).isWellFormed
        ) &&
        prototypes.every((prototype) => this.#checker.isSound(prototype)),
      () =>
        writePrototypePack(
          this.#writer,
          prototypes,
          this.game.profile.features,
        ),
    );
  }

  runMaps(files: PrototypeFile[]): void {
    const { report, selection, project, onProgress } = this.run;
    const selected = selection.packs.map(({ name }) => name);
    const isPartial = selected.length < project.packs.length;
    files.forEach((file, done) => {
      onProgress({ stage: "maps", done, total: files.length });
      const packs = file.mapPacks.filter((pack) => selected.includes(pack));
      // A fault in a map's structure also holds back the pack of its anchor.
      const { isWellFormed } = this.#checker.checkPrototypes(file);
      if (isPartial && packs.length === 0 && isWellFormed) return;

      const { outcome, mapFile, failed } = this.#checker.checkMaps(file);
      report.add(outcome);
      for (const map of mapFile.maps) {
        report.counts.maps++;
        report.counts.placements += map.placements.length;
        for (const pack of packs) {
          this.#bake(
            pack,
            MAP_SIDES.map((side) => mapPathOf(map.name, side)),
            () => !failed.has(map) && this.#restsOnSoundGround(map),
            () => this.#mapWriter.write(map),
          );
        }
      }
    });
  }

  #restsOnSoundGround({ prototype, placements, lines }: GameMap): boolean {
    return lines.rejections.length === 0 && this.#checker.isSound(prototype) &&
      placements.every(({ origin: { prototype } }) =>
        prototype !== undefined && this.#checker.isSound(prototype)
      );
  }

  /** Writes a group of a pack's files together, or none of them. */
  #bake(
    pack: string,
    paths: string[],
    isSound: () => boolean,
    encode: () => Uint8Array[],
  ): void {
    const { bake } = this.run;
    if (bake === undefined) return;
    if (!this.isWhole || !bake.writable.has(pack) || !isSound()) {
      bake.withheld += paths.length;
      return;
    }
    bake.folder.write(
      encode().map((
        bytes,
        index,
      ): Output => [`${pack}/${paths[index]}`, bytes]),
    );
    bake.written += paths.length;
  }
}
