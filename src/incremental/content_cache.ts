// What earlier bakes made of the prototypes and maps.
//
// The "world" is all that a game is made of but its maps' placements. While it stays
// the same, a task holds unless a map file that it read has changed, and no game need
// be loaded. Otherwise only a task without findings can hold, and only if its facts do.
import type { Destination } from "../bake/destination.ts";
import { numbersIn } from "../bake/page.ts";
import {
  packSightings,
  SourceLog,
  unpackSightings,
} from "../bake/source_log.ts";
import { type FileList, listFiles, pathsIn } from "../bake/stamp_survey.ts";
import { bytesOf } from "../core/core.ts";
import {
  combine,
  type Digest,
  digestOfNumbers,
  digestOfText,
} from "../core/digest.ts";
import { transiently } from "../core/transient.ts";
import { LIMITS } from "../limits.ts";
import type { ContentSource } from "../loading/load_game.ts";
import type { NotChecked } from "../pipeline/report.ts";
import type { Baking, Run } from "../pipeline/run.ts";
import { isClean, PROTOTYPES, type Task } from "../pipeline/task.ts";
import type { SourceFile } from "../project/disk.ts";
import type { Tags } from "../schema/declarations.ts";
import { ConfigParser, Mode } from "../syntax/config_parser.ts";
import { listDeclared, readDeclared } from "./declared.ts";
import type { FactList, Facts } from "./facts.ts";
import { listTags, recallTags } from "./kept_tags.ts";
import { KeptTexts } from "./kept_texts.ts";
import { catalogTextOf, digestOfHead } from "./map_head.ts";
import { describeListings, supportingFilesOf } from "./world.ts";

const PAGE = "content";
/** Makes a page that no bake trusts. */
const NO_KEY = "";
const encoder = new TextEncoder(), decoder = new TextDecoder();

/** A task with the numbers of the facts that it used, and the digest of those. */
type KeptTask = Task & { uses: Uint8Array; facts: Digest };

/** What is known of a game without loading it. */
export interface Overview {
  /** Each map file, with a digest of its text up to its last top-level line. */
  heads: [name: string, head: Digest][];
  /** What `digestOfCommon` gave. */
  common: Digest;
  engine: string;
  notChecked: NotChecked[];
}

/** The page's first blobs. Each task's `uses` follow. */
enum Blob {
  /** Those of `sources`. */
  Sightings,
  /** What `listDeclared` gave. */
  Declared,
  /** What `listTags` gave. */
  Tags,
  /** What `Bindings.list` gave. */
  Bindings,
  FactNames,
  FactStates,
  Uses,
}

interface Data extends Overview {
  key: string;
  /** By their names. */
  sources: FileList;
  world: Digest;
  /** The part of it that is no prototype or map file. */
  surroundings: Digest;
  /** The edition of the `KeptTexts`. */
  texts?: string;
  tasks: [id: string, task: Omit<KeptTask, "uses">][];
}

/** The files that a `ContentCache` will ask a survey about. */
export function contentFilesIn(out: Destination): FileList[] {
  const sources = out.page<Data>(PAGE)?.data.sources;
  return sources ? [sources] : [];
}

export class ContentCache {
  /** Absent if the world has changed. */
  readonly overview?: Overview;
  readonly #bake: Baking;
  readonly #root: string;
  readonly #key: string;
  readonly #page?: Data;
  readonly #blobs: Uint8Array[];
  readonly #texts: KeptTexts;
  readonly #log: SourceLog;
  readonly #before: Map<string, KeptTask>;
  readonly #tasks = new Map<string, KeptTask>();
  /** The names of the prototype and map files that are new or edited. */
  readonly #changed = new Set<string>();
  /** Describes the world, but for the prototype and map files. */
  readonly #surroundings: Digest;
  readonly #supporting: SourceFile[];
  /** The names of the files that this run has read after the log did. */
  readonly #reread = new Set<string>();
  #declared?: Map<string, string[]>;
  #madeParser?: ConfigParser;
  #isDirty = false;

  constructor(
    { project, bake, selection }: Run,
    private readonly sources: ContentSource[],
  ) {
    this.#bake = bake!;
    this.#root = project.root;
    this.#key = JSON.stringify([
      bake!.cacheKey,
      project.fingerprint,
      selection.packs.map(({ name }) => name),
      [...bake!.writable],
    ]);
    const kept = bake!.trustsCache ? bake!.out.page<Data>(PAGE) : undefined;
    const { data, blobs = [] } = kept?.data.key === this.#key ? kept : {};
    this.#page = data;
    this.#blobs = blobs;
    this.#texts = new KeptTexts(bake!.out, data?.texts);
    this.#before = new Map(
      data?.tasks.map((
        [id, task],
        place,
      ) => [id, { ...task, uses: blobs[Blob.Uses + place] }]),
    );
    this.#log = new SourceLog(
      data ? unpackSightings(pathsIn(data.sources), blobs[Blob.Sightings]) : [],
      {
        suspects: bake!.suspects,
        // Stamps taken in another copy of the project say nothing of this one.
        stamps: data?.sources.folder === project.root
          ? bake!.survey?.stampsOf(data.sources)
          : undefined,
        limit: LIMITS.textBytes,
      },
    );

    sources.forEach(({ file }) => this.#look(file));
    this.#supporting = supportingFilesOf(project);
    const supporting = this.#supporting.map((file) => {
      transiently(() => this.#log.hasChanged(file.name, file));
      return this.#log.digestOf(file.name)!;
    });
    this.#surroundings = combine(
      digestOfText(describeListings(project)),
      digestOfFiles(this.#supporting, supporting),
    );
    this.overview = this.#page && this.#confirmOverview(this.#page);
  }

  get changed(): ReadonlySet<string> {
    return this.#changed;
  }

  /** Whether no error touches any prototype, as far as is known without a check. */
  get arePrototypesSound(): boolean {
    return this.#judgement?.isSound ?? false;
  }

  /** Those of the last bake, if they had no fault and their files are the same. */
  get tags(): Tags | undefined {
    return recallTags(this.#ofSurroundings(Blob.Tags));
  }

  /** Those that earlier bakes found to fit, if the scripts are the same. */
  get bindings(): string[] {
    return JSON.parse(this.#ofSurroundings(Blob.Bindings) || "[]");
  }

  /** What the catalog needs of a file that can be read: all of it, or a map's head. */
  textOf(file: SourceFile): Uint8Array | undefined {
    if (this.#texts.get(file.name) === undefined) {
      this.#reread.add(file.name);
      transiently(() => this.#keepText(file, this.#log.reread(file)));
    }
    return this.#texts.get(file.name);
  }

  /** What a file declares, while the world is the same and if it can be put off. */
  idsOf(file: SourceFile): string[] | undefined {
    this.#declared ??= readDeclared(
      this.overview ? decoder.decode(this.#blobs[Blob.Declared]) : "",
    );
    return this.textOf(file) && this.#declared.get(file.name);
  }

  /** The facts that tasks have used, with their states if those still hold. */
  listFacts(): FactList {
    const names = decoder.decode(this.#blobs[Blob.FactNames]);
    const states = this.#judgement && this.#blobs[Blob.FactStates];
    return {
      names: names === "" ? [] : JSON.parse(names),
      states: states ? [...numbersIn(states)] : [],
    };
  }

  /** Stands for the text of every prototype, the maps' anchors included. */
  digestOfPrototypes(heads: Overview["heads"]): Digest {
    const byName = new Map(heads), files = this.sources.map(({ file }) => file);
    return digestOfFiles(
      files,
      files.map(({ name }) => byName.get(name) ?? this.#log.digestOf(name)!),
    );
  }

  /** A task of the last bake, if it still holds and its outputs are as it left them. */
  recall(id: string, facts: () => Facts): Task | undefined {
    const task = this.#before.get(id);
    if (task === undefined || this.#changed.has(id)) return undefined;
    // A finding's hint and notes may come from anywhere in the world.
    const holds = this.#isUndisturbed(task) ||
      (isClean(task) &&
        facts().digestOf(new Int32Array(task.uses.slice().buffer)) ===
          task.facts);
    if (!holds) return undefined;
    for (const output of task.outputs) {
      if (output.receipt === undefined) continue;
      const receipt = this.#bake.out.folder.confirm(
        output.path,
        output.receipt,
      );
      if (receipt === undefined) return undefined;
      this.#isDirty ||= receipt !== output.receipt;
      output.receipt = receipt;
    }
    this.#tasks.set(id, task);
    return task;
  }

  remember(id: string, task: Task, uses: Int32Array, facts: Facts): void {
    this.#tasks.set(id, {
      ...task,
      uses: bytesOf(uses),
      facts: facts.digestOf(uses),
    });
    for (const name of [id, ...task.neighbours]) this.#reread.add(name);
    this.#isDirty = true;
  }

  /** @param facts Absent if the run has loaded no game. */
  save(
    { heads, common, engine, notChecked }: Overview,
    facts?: Facts,
  ): void {
    const texts = this.#texts.save(this.sources.map(({ file }) => file.name));
    this.#isDirty ||= this.#log.isDirty || texts !== this.#page?.texts;
    if (this.overview && !this.#isDirty) return;
    const { sightings } = this.#log;
    const data: Data = {
      key: this.#isSteady() ? this.#key : NO_KEY,
      sources: listFiles(this.#root, sightings.map(([name]) => name)),
      world: this.overview ? this.#page!.world : this.#digestOfWorld(heads),
      surroundings: this.#surroundings,
      texts,
      tasks: Array.from(
        this.#tasks,
        ([id, { uses: _, ...task }]) => [id, task],
      ),
      heads,
      common,
      engine,
      notChecked,
    };
    const blobs = this.#blobs.slice(0, Blob.Uses);
    blobs[Blob.Sightings] = packSightings(sightings);
    if (!this.overview) {
      blobs[Blob.Declared] = encoder.encode(listDeclared(facts!.game.catalog));
      blobs[Blob.Tags] = encoder.encode(listTags(facts!.game));
    }
    if (facts) {
      blobs[Blob.Bindings] = encoder.encode(
        JSON.stringify(facts.game.bindings.list()),
      );
      blobs[Blob.FactNames] = encoder.encode(JSON.stringify(facts.list.names));
      blobs[Blob.FactStates] = bytesOf(new Float64Array(facts.list.states));
    }
    for (const { uses } of this.#tasks.values()) blobs.push(uses);
    this.#bake.out.keepPage(PAGE, { data, blobs });
  }

  /**
   * Tasks read their files after the log has. An edit between the two would pass
   * for no change once it was undone, and leave its outputs behind.
   */
  #isSteady(): boolean {
    if (this.#reread.size === 0) return true;
    const reread = this.sources.map(({ file }) => file)
      .filter(({ name }) => this.#reread.has(name));
    return [...reread, ...this.#supporting].every((file) =>
      transiently(() => this.#log.isSteady(file.name, file))
    );
  }

  /** The text of a blob that rests on no prototype or map; empty unless it holds. */
  #ofSurroundings(blob: Blob): string {
    const holds = this.#page?.surroundings === this.#surroundings;
    return holds ? decoder.decode(this.#blobs[blob]) : "";
  }

  /** The prototypes' task, if a check of them would find what it found. */
  get #judgement(): Task | undefined {
    const task = this.#before.get(PROTOTYPES);
    return task && this.#isUndisturbed(task) ? task : undefined;
  }

  #isUndisturbed({ neighbours }: Task): boolean {
    return this.overview !== undefined &&
      !neighbours.some((name) => this.#changed.has(name));
  }

  #look(file: SourceFile): void {
    transiently(() => {
      let read: Uint8Array | undefined;
      if (!this.#log.hasChanged(file.name, file, (bytes) => read = bytes)) {
        return;
      }
      this.#changed.add(file.name);
      this.#keepText(file, read);
    });
  }

  #keepText({ name }: SourceFile, bytes?: Uint8Array): void {
    this.#texts.set(name, bytes && catalogTextOf(bytes, this.#parser));
  }

  #confirmOverview(page: Data): Overview | undefined {
    const heads = new Map(page.heads);
    for (const name of this.#changed) {
      const text = heads.has(name) && this.#texts.get(name);
      const head = text &&
        digestOfHead(this.#parser().parse(name, text, Mode.TopLevel));
      if (!head || head !== heads.get(name)) return undefined;
    }
    return this.#digestOfWorld(page.heads) === page.world ? page : undefined;
  }

  readonly #parser = (): ConfigParser =>
    this.#madeParser ??= new ConfigParser();

  #digestOfWorld(heads: Overview["heads"]): Digest {
    return combine(this.digestOfPrototypes(heads), this.#surroundings);
  }
}

function digestOfFiles(files: SourceFile[], digests: Digest[]): Digest {
  const names = digestOfText(files.map(({ name }) => name).join("\n"));
  return digestOfNumbers([names].concat(digests));
}
