// What earlier bakes made of the prototypes and maps.
//
// The "world" is all that a game is made of but its maps' placements. While it stays
// the same, a task holds unless a map file that it read has changed, and no game need
// be loaded. Otherwise only a task without findings can hold, and only if its facts do.
import { type Sighting, SourceLog } from "../bake/source_log.ts";
import { type Digest, digestOfText } from "../core/digest.ts";
import { transiently } from "../core/transient.ts";
import { LIMITS } from "../limits.ts";
import type { ContentSource } from "../loading/load_game.ts";
import type { NotChecked } from "../pipeline/report.ts";
import type { Baking, Run } from "../pipeline/run.ts";
import type { Task } from "../pipeline/task.ts";
import type { SourceFile } from "../project/disk.ts";
import type { Catalog } from "../prototypes/catalog.ts";
import { ConfigParser, Mode } from "../syntax/config_parser.ts";
import { listDeclared, readDeclared } from "./declared.ts";
import type { Facts } from "./facts.ts";
import { catalogTextOf, digestOfHead } from "./map_head.ts";
import { describeListings, supportingFilesOf } from "./world.ts";

const PAGE = "content";
/** Makes a page that no bake trusts. */
const NO_KEY = "";
const NO_TEXT = new Uint8Array();

/** A task with the names of the facts that it used, and the digest of those. */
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

/** The page's blobs are a kept text for each sighting, then each task's `uses`. */
interface Data extends Overview {
  key: string;
  sightings: Sighting[];
  world: Digest;
  /** What `listDeclared` gave. */
  declared: string;
  tasks: [id: string, task: Omit<KeptTask, "uses">][];
}

export class ContentCache {
  /** Absent if the world has changed. */
  readonly overview?: Overview;
  readonly #bake: Baking;
  readonly #key: string;
  readonly #page?: Data;
  /** Reading one page beats opening thousands of files. */
  readonly #texts = new Map<string, Uint8Array>();
  readonly #log: SourceLog;
  readonly #before: Map<string, KeptTask>;
  readonly #tasks = new Map<string, KeptTask>();
  /** The names of the prototype and map files that are new or edited. */
  readonly #changed = new Set<string>();
  /** Describes the world, but for the prototype and map files. */
  readonly #surroundings: string;
  readonly #supporting: SourceFile[];
  /** The names of the map files that this run's tasks have read for themselves. */
  readonly #reread = new Set<string>();
  #declared?: Map<string, string[]>;
  #madeParser?: ConfigParser;
  #isDirty = false;

  constructor(
    { project, bake, selection }: Run,
    private readonly sources: ContentSource[],
  ) {
    this.#bake = bake!;
    this.#key = JSON.stringify([
      bake!.cacheKey,
      project.fingerprint,
      selection.packs.map(({ name }) => name),
      [...bake!.writable],
    ]);
    const kept = bake!.trustsCache ? bake!.out.page<Data>(PAGE) : undefined;
    const { data, blobs = [] } = kept?.data.key === this.#key ? kept : {};
    this.#page = data;
    data?.sightings.forEach(([name], place) =>
      this.#texts.set(name, blobs[place])
    );
    this.#before = new Map(
      data?.tasks.map((
        [id, task],
        place,
      ) => [id, { ...task, uses: blobs[data.sightings.length + place] }]),
    );
    this.#log = new SourceLog(this.#page?.sightings ?? [], {
      suspects: bake!.suspects,
      limit: LIMITS.textBytes,
    });

    for (const { file } of sources) transiently(() => this.#look(file));
    this.#supporting = supportingFilesOf(project);
    const supporting = this.#supporting.map((file) => {
      transiently(() => this.#log.hasChanged(file.name, file));
      return `${file.name} ${this.#log.digestOf(file.name)}`;
    });
    this.#surroundings = `${describeListings(project)}\n${
      supporting.join("\n")
    }`;
    this.overview = this.#page && this.#confirmOverview(this.#page);
  }

  get changed(): ReadonlySet<string> {
    return this.#changed;
  }

  /** What the catalog needs of a file that could be read: all of it, or a map's head. */
  textOf(name: string): Uint8Array | undefined {
    const text = this.#texts.get(name);
    return text?.length ? text : undefined;
  }

  /** What a file declares, while the world is the same and if it can be put off. */
  idsOf(name: string): string[] | undefined {
    this.#declared ??= readDeclared(this.overview ? this.#page!.declared : "");
    return this.textOf(name) && this.#declared.get(name);
  }

  /** Stands for the text of every prototype, the maps' anchors included. */
  digestOfPrototypes(heads: Overview["heads"]): Digest {
    const byName = new Map(heads);
    return digestOfText(
      this.sources.map(({ file: { name } }) =>
        `${name} ${byName.get(name) ?? this.#log.digestOf(name)}`
      ).join("\n"),
    );
  }

  /** A task of the last bake, if it still holds and its outputs are as it left them. */
  recall(id: string, facts: () => Facts): Task | undefined {
    const task = this.#before.get(id);
    if (task === undefined || this.#changed.has(id)) return undefined;
    const isUndisturbed = this.overview &&
      !task.neighbours.some((name) => this.#changed.has(name));
    // A finding's hint and notes may come from anywhere in the world.
    const holds = isUndisturbed ||
      (isClean(task) &&
        facts().digestOf(new TextDecoder().decode(task.uses).split("\0")) ===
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

  remember(id: string, task: Task, names: string[], facts: Facts): void {
    const uses = new TextEncoder().encode(names.join("\0"));
    this.#tasks.set(id, { ...task, uses, facts: facts.digestOf(names) });
    for (const name of [id, ...task.neighbours]) this.#reread.add(name);
    this.#isDirty = true;
  }

  save(
    { heads, common, engine, notChecked }: Overview,
    catalog?: Catalog,
  ): void {
    if (this.overview && !this.#isDirty && !this.#log.isDirty) return;
    const { sightings } = this.#log;
    const data: Data = {
      key: this.#isSteady() ? this.#key : NO_KEY,
      sightings,
      world: this.overview ? this.#page!.world : this.#digestOfWorld(heads),
      declared: this.overview ? this.#page!.declared : listDeclared(catalog!),
      tasks: Array.from(
        this.#tasks,
        ([id, { uses: _, ...task }]) => [id, task],
      ),
      heads,
      common,
      engine,
      notChecked,
    };
    const texts = sightings.map(([name]) => this.textOf(name) ?? NO_TEXT);
    const uses = Array.from(this.#tasks.values(), (task) => task.uses);
    this.#bake.out.keepPage(PAGE, { data, blobs: [...texts, ...uses] });
  }

  /**
   * Tasks read their files after the log has. An edit between the two would pass
   * for no change once it was undone, and leave its outputs behind.
   */
  #isSteady(): boolean {
    if (this.#reread.size === 0) return true;
    const maps = this.sources.map(({ file }) => file)
      .filter(({ name }) => this.#reread.has(name));
    return [...maps, ...this.#supporting].every((file) =>
      transiently(() => this.#log.isSteady(file.name, file))
    );
  }

  #look(file: SourceFile): void {
    let text: Uint8Array | undefined;
    const keep = (bytes: Uint8Array) =>
      text = catalogTextOf(bytes, this.#parser);
    if (!this.#log.hasChanged(file.name, file, keep)) return;
    this.#changed.add(file.name);
    this.#texts.set(file.name, text ?? NO_TEXT);
  }

  #confirmOverview(page: Data): Overview | undefined {
    const heads = new Map(page.heads);
    for (const name of this.#changed) {
      const text = heads.has(name) && this.textOf(name);
      const head = text &&
        digestOfHead(this.#parser().parse(name, text, Mode.TopLevel));
      if (!head || head !== heads.get(name)) return undefined;
    }
    return this.#digestOfWorld(page.heads) === page.world ? page : undefined;
  }

  readonly #parser = (): ConfigParser =>
    this.#madeParser ??= new ConfigParser();

  #digestOfWorld(heads: Overview["heads"]): Digest {
    return digestOfText(
      `${this.digestOfPrototypes(heads)}\n${this.#surroundings}`,
    );
  }
}

function isClean({ outcomes, outputs }: Task): boolean {
  return outcomes.every(({ diagnostics, unchecked }) =>
    diagnostics.length + unchecked.length === 0
  ) &&
    outputs.every(({ receipt }) => receipt);
}
