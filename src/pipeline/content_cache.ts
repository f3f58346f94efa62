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
import { readSource } from "../project/disk.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { ConfigParser, Mode } from "../syntax/config_parser.ts";
import type { Facts } from "./facts.ts";
import type { ContentSource } from "./load_game.ts";
import type { Counts, NotChecked } from "./report.ts";
import type { Baking, Run } from "./run.ts";
import { describeListings, supportingFilesOf } from "./world.ts";

const PAGE = "content";
const NEWLINE = 0x0a;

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
  uses: string;
  facts: Digest;
}

/** What is known of a game without loading it. */
export interface Overview {
  /** Each map file, with a digest of its text up to its last top-level line. */
  heads: [name: string, head: Digest][];
  engine: string;
  notChecked: NotChecked[];
}

interface Page extends Overview {
  key: string;
  sightings: Sighting[];
  world: Digest;
  tasks: [id: string, task: Task][];
}

export class ContentCache {
  /** Absent if the world has changed. */
  readonly overview?: Overview;
  readonly #bake: Baking;
  readonly #key: string;
  readonly #page?: Page;
  readonly #log: SourceLog;
  readonly #before: Map<string, Task>;
  readonly #tasks = new Map<string, Task>();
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
    const kept = bake!.trustsCache ? bake!.out.page<Page>(PAGE) : undefined;
    this.#page = kept?.key === this.#key ? kept : undefined;
    this.#before = new Map(this.#page?.tasks);
    this.#log = new SourceLog(this.#page?.sightings ?? [], bake!.suspects);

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
      (isClean(task) && facts().digestOf(task.uses) === task.facts);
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

  remember(id: string, task: Task): void {
    this.#tasks.set(id, task);
    this.#isDirty = true;
  }

  save({ heads, engine, notChecked }: Overview): void {
    if (this.overview && !this.#isDirty && !this.#log.isDirty) return;
    const page: Page = {
      key: this.#key,
      sightings: this.#log.sightings,
      world: this.overview ? this.#page!.world : this.#digestOfWorld(heads),
      tasks: [...this.#tasks],
      heads,
      engine,
      notChecked,
    };
    this.#bake.out.keepPage(PAGE, page);
  }

  #confirmOverview(page: Page): Overview | undefined {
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

/** Covers all of a map file that the prototypes see, and where in the file it is. */
export function headOf(document: ConfigDocument): Digest {
  const { source: { bytes }, length, nestedSections, problems } = document;
  const lineEnd = bytes.indexOf(NEWLINE, document.span(length - 1).end);
  const head = digestOf(bytes.subarray(0, lineEnd < 0 ? undefined : lineEnd));
  const kinds = problems.map(({ kind }) => kind);
  return digestOfText(`${head} ${nestedSections > 0} ${kinds}`);
}

function isClean({ outcomes, outputs }: Task): boolean {
  return outcomes.every(({ diagnostics, unchecked }) =>
    diagnostics.length + unchecked.length === 0
  ) &&
    outputs.every(({ receipt }) => receipt);
}
