// What earlier bakes made of the prototypes and maps.
//
// A task is the prototypes together, or one map file. While the "world", all that
// is not a map's placements, stays the same, no game is loaded to trust a task.
// Once it has changed, a task without findings still holds if its facts do.
import type { OutputEntry } from "../bake/destination.ts";
import type { Receipt } from "../bake/output_folder.ts";
import { type Sighting, SourceLog } from "../bake/source_log.ts";
import { type Digest, digestOf, digestOfText } from "../core/digest.ts";
import type { Outcome } from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { LIMITS } from "../limits.ts";
import { ANCHOR } from "../maps/map_reader.ts";
import { readSource } from "../project/disk.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { ConfigParser, Mode } from "../syntax/config_parser.ts";
import type { Facts } from "./facts.ts";
import type { ContentSource } from "./load_game.ts";
import type { Counts, NotChecked } from "./report.ts";
import type { Baking, Run } from "./run.ts";
import { describeListings, supportingFilesOf } from "./world.ts";

const PAGE = "content";
const NEWLINE = 0x0a, BACKSLASH = 0x5c;
const NO_TEXT = new Uint8Array();

export interface TaskOutput extends Omit<OutputEntry, "state" | "expected"> {
  /** Absent if the output was withheld. */
  receipt?: Receipt;
}

export interface Task {
  outcomes: Outcome[];
  counts: Partial<Counts>;
  outputs: TaskOutput[];
  /** The other map files whose entrances it looked up. */
  neighbours: string[];
  /** A file could not be read well enough to tell which maps it declares. */
  hidesMaps: boolean;
}

/** A task with the names of the facts that it used, and the digest of those. */
type KeptTask = Task & { uses: Uint8Array; facts: Digest };

/** What is known of a game without loading it. */
export interface Overview {
  /** Each map file, with a digest of its text up to its last top-level line. */
  heads: [name: string, head: Digest][];
  engine: string;
  notChecked: NotChecked[];
}

/** The page's blobs are a kept text for each sighting, then each task's `uses`. */
interface Data extends Overview {
  key: string;
  sightings: Sighting[];
  world: Digest;
  tasks: [id: string, task: Omit<KeptTask, "uses">][];
}

export class ContentCache {
  /** Absent if the world has changed. */
  readonly overview?: Overview;
  readonly #bake: Baking;
  readonly #key: string;
  readonly #page?: Data;
  /** Of files that are unchanged. Reading one page beats opening thousands of files. */
  readonly #texts = new Map<string, Uint8Array>();
  readonly #log: SourceLog;
  readonly #before: Map<string, KeptTask>;
  readonly #tasks = new Map<string, KeptTask>();
  /** The names of the prototype and map files that are new or edited. */
  readonly #changed = new Set<string>();
  /** Describes the world, but for the prototype and map files. */
  readonly #surroundings: string;
  #isDirty = false;

  /** Leaves in each source the bytes that had to be read. */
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

    for (const source of sources) {
      const { file } = source;
      const keep = (bytes: Uint8Array) => source.file = { ...file, bytes };
      if (this.#log.hasChanged(file.name, file, keep)) {
        this.#changed.add(file.name);
      }
    }
    const supporting = supportingFilesOf(project).map((file) => {
      this.#log.hasChanged(file.name, file);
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

  /** What the catalog needs of a file, if it is kept: all of it, or a map's head. */
  textOf(name: string): Uint8Array | undefined {
    const text = this.#changed.has(name) ? undefined : this.#texts.get(name);
    return text?.length ? text : undefined;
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
    this.#isDirty = true;
  }

  /** @param files Those of the game, if it was loaded. */
  save(
    { heads, engine, notChecked }: Overview,
    files?: Map<string, PrototypeFile>,
  ): void {
    if (this.overview && !this.#isDirty && !this.#log.isDirty) return;
    const { sightings } = this.#log;
    const data: Data = {
      key: this.#key,
      sightings,
      world: this.overview ? this.#page!.world : this.#digestOfWorld(heads),
      tasks: Array.from(
        this.#tasks,
        ([id, { uses: _, ...task }]) => [id, task],
      ),
      heads,
      engine,
      notChecked,
    };
    const texts = sightings.map(([name]) =>
      this.textOf(name) ?? textToKeep(files?.get(name))
    );
    const uses = Array.from(this.#tasks.values(), (task) => task.uses);
    this.#bake.out.keepPage(PAGE, { data, blobs: [...texts, ...uses] });
  }

  #confirmOverview(page: Data): Overview | undefined {
    const heads = new Map(page.heads);
    let parser: ConfigParser | undefined;
    for (const { file } of this.sources) {
      if (!this.#changed.has(file.name)) continue;
      if (!heads.has(file.name)) return undefined;
      try {
        parser ??= new ConfigParser();
        const document = parser.parse(
          file.name,
          readSource(file),
          Mode.TopLevel,
        );
        if (headOf(document) !== heads.get(file.name)) return undefined;
      } catch (error) {
        if (error instanceof InputError) return undefined;
        throw error;
      }
    }
    return this.#digestOfWorld(page.heads) === page.world ? page : undefined;
  }

  #digestOfWorld(heads: Overview["heads"]): Digest {
    return digestOfText(
      `${this.digestOfPrototypes(heads)}\n${this.#surroundings}`,
    );
  }
}

/** A map file up to the end of its last top-level line: all that its prototypes need. */
function headTextOf(document: ConfigDocument): Uint8Array {
  const { bytes } = document.source;
  const lineEnd = bytes.indexOf(
    NEWLINE,
    document.span(document.length - 1).end,
  );
  return lineEnd < 0 ? bytes : bytes.subarray(0, lineEnd + 1);
}

export function headOf(document: ConfigDocument): Digest {
  // With an anchor it is a map file, whether or not it has placements.
  const isMap = document.nestedSections > 0 || hasAnchor(document);
  const problems = document.problems.map(({ kind }) => kind);
  return digestOfText(`${digestOf(headTextOf(document))} ${isMap} ${problems}`);
}

function hasAnchor(document: ConfigDocument): boolean {
  return document.sections().some((section) =>
    document.key(section) === ANCHOR
  );
}

/** Nothing where a part of the file would not parse as the whole does. */
function textToKeep(file?: PrototypeFile): Uint8Array {
  if (file === undefined || file.document.problems.length > 0) return NO_TEXT;
  const { document, isMap } = file;
  if (!isMap) return document.source.bytes;
  const head = headTextOf(document);
  const isContinued = head.includes(
    BACKSLASH,
    document.span(document.length - 1).end,
  );
  return hasAnchor(document) && !isContinued ? head : NO_TEXT;
}

function isClean({ outcomes, outputs }: Task): boolean {
  return outcomes.every(({ diagnostics, unchecked }) =>
    diagnostics.length + unchecked.length === 0
  ) &&
    outputs.every(({ receipt }) => receipt);
}
