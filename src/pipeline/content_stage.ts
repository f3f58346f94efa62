// A run's prototypes and maps: which tasks the cache answers, and which are run.
import { compareText } from "../diagnostics/diagnostic.ts";
import { ContentCache, type Overview } from "../incremental/content_cache.ts";
import { digestOfCommon, Facts } from "../incremental/facts.ts";
import { digestOfHead } from "../incremental/map_head.ts";
import { Uses } from "../incremental/uses.ts";
import { type ContentSource, contentSourcesOf } from "../loading/load_game.ts";
import { nameOf, type PrototypeFile } from "../prototypes/prototype_file.ts";
import { LoadedGame } from "./loaded_game.ts";
import { mapOutputsOf, runMapFile } from "./map_task.ts";
import { describeGaps } from "./not_checked.ts";
import { runPrototypes } from "./prototype_task.ts";
import type { Counts } from "./report.ts";
import type { Run } from "./run.ts";
import { PROTOTYPES, type Task } from "./task.ts";

/** A game as it was loaded, which a watching bake keeps while its world is the same. */
export interface LoadedContent extends Pick<Overview, "heads" | "common"> {
  loaded: LoadedGame;
  /** The map files that the run covers, by name. */
  files: Map<string, PrototypeFile>;
  facts: Facts;
}

export function runContent(
  run: Run,
  kept?: LoadedContent,
): LoadedContent | undefined {
  const { project, selection, bake } = run;
  const { packs, includes = () => true, extraContent = [] } = selection;
  const isSelected = packs.some((pack) => pack.hasContent);
  const sources: ContentSource[] = [
    ...isSelected ? contentSourcesOf(project) : [],
    ...extraContent.map((file) => ({ file, prototypePacks: [], mapPacks: [] }))
      .sort((a, b) => compareText(a.file.name, b.file.name)),
  ];
  const stage = sources.some(({ file }) => includes(file.name))
    ? new ContentStage(run, sources, kept)
    : undefined;
  const isAllKnown = stage?.complete() ?? true;
  // A map that cannot be read may yet be the source of any output.
  if (bake && isAllKnown) {
    const packs = bake.out.packsWith("content").filter(bake.maySweep);
    bake.out.sweep("content", packs, stage?.outputs);
  }
  return stage?.content;
}

class ContentStage {
  /** Absent until a task has to be run, or its facts are needed. */
  content?: LoadedContent;
  readonly outputs: string[] = [];
  readonly #cache?: ContentCache;
  #isAllKnown = true;

  constructor(
    private readonly run: Run,
    private readonly sources: ContentSource[],
    private readonly kept?: LoadedContent,
  ) {
    const cache = this.#cache = run.bake && new ContentCache(run, sources);
    if (kept === undefined || !cache?.overview) return;
    this.content = kept;
    for (const { file } of sources) {
      if (cache.changed.has(file.name)) {
        kept.loaded.replacePlacements(file);
      }
    }
  }

  /** Runs or recalls every task. Tells whether each map that is meant is known. */
  complete(): boolean {
    const { run } = this, { report, bake, onProgress } = run;
    const heads = this.#cache?.overview?.heads ?? this.#load().heads;
    if (!this.#recall(PROTOTYPES)) {
      // A kept game remembers how its prototypes were judged before.
      if (this.content === this.kept) this.content = undefined;
      const { loaded } = this.#load();
      onProgress({ stage: "prototypes", done: 0, total: 1 });
      const files = this.#covered(loaded.game.catalog.files);
      this.#run(PROTOTYPES, (uses) => runPrototypes(loaded, run, files, uses));
    }

    const due = heads.filter(([name]) => !this.#recall(name))
      .map(([name]) => this.#load().files.get(name)!);
    bake?.out.announce(
      due.flatMap((file) => mapOutputsOf(this.#load().loaded, run, file)),
    );
    due.forEach((file, done) => {
      onProgress({ stage: "maps", done, total: due.length });
      const { loaded } = this.#load();
      this.#run(nameOf(file), (uses) => runMapFile(loaded, run, file, uses));
    });

    const game = this.content?.loaded.game;
    const overview = game === undefined ? this.#cache!.overview! : {
      heads,
      common: this.#load().common,
      engine: game.profile.name,
      notChecked: describeGaps(run.project, game, report.unchecked),
    };
    this.#cache?.save(overview, this.content?.facts);
    report.engine = overview.engine;
    report.notChecked.push(...overview.notChecked);
    return this.#isAllKnown;
  }

  #load(): LoadedContent {
    if (this.content) return this.content;
    const { run } = this, cache = this.#cache;
    run.onProgress({ stage: "loading", done: 0, total: 1 });
    const loaded = new LoadedGame(run.project, this.sources, cache);
    const maps = this.#covered(loaded.game.catalog.addedFiles).filter((
      { isMap },
    ) => isMap);
    const files = new Map(maps.map((file) => [nameOf(file), file]));
    const heads = cache?.overview?.heads ??
      maps.map((
        file,
      ): [string, number] => [
        nameOf(file),
        cache ? digestOfHead(file.document) : 0,
      ]);
    const common = cache ? cache.overview?.common ?? digestOfCommon(loaded) : 0;
    const facts = new Facts(
      loaded.game,
      loaded.checker,
      cache?.listFacts() ?? { names: [], states: [] },
      {
        common,
        prototypes: () => cache!.digestOfPrototypes(heads),
      },
    );
    return this.content = { loaded, files, heads, common, facts };
  }

  #covered(files: PrototypeFile[]): PrototypeFile[] {
    const { includes } = this.run.selection;
    return includes ? files.filter((file) => includes(nameOf(file))) : files;
  }

  #recall(id: string): boolean {
    const task = this.#cache?.recall(id, () => this.#load().facts);
    if (task === undefined) return false;
    for (const { receipt, ...output } of task.outputs) {
      const state = receipt ? "same" : "withheld";
      this.run.bake!.out.enter({ ...output, state }, receipt);
    }
    this.#add(task);
    return true;
  }

  #run(id: string, work: (uses?: Uses) => Task): void {
    const { facts } = this.#load(), uses = this.#cache && new Uses(facts);
    const task = work(uses);
    this.#cache?.remember(id, task, uses!.numbers, facts);
    this.#add(task);
  }

  #add({ outcomes, counts, outputs, hidesMaps }: Task): void {
    const { report } = this.run;
    for (const outcome of outcomes) report.add(outcome);
    for (const [key, count] of Object.entries(counts)) {
      report.counts[key as keyof Counts] += count;
    }
    for (const { path } of outputs) this.outputs.push(path);
    if (hidesMaps) this.#isAllKnown = false;
  }
}
