// What earlier bakes made of one pack's sprites and copies.
import type { Destination } from "../bake/destination.ts";
import type { Receipt } from "../bake/output_folder.ts";
import type { Page } from "../bake/page.ts";
import {
  packSightings,
  type Sighting,
  SourceLog,
  unpackSightings,
} from "../bake/source_log.ts";
import type { Outcome } from "../diagnostics/findings.ts";
import type { FileResult, PlannedJob } from "../pipeline/file_runner.ts";
import type { Baking } from "../pipeline/run.ts";
import type { Pack } from "../project/pack.ts";

/** A job that gave its output. One that did not is run every time. */
type Task = [
  path: string,
  others: string[],
  receipt: Receipt,
  /** Findings name the file, so they hold only while it has this name. */
  findings?: { name: string; outcome: Outcome },
];

/** The page's blobs are the sightings, then the tasks' sections of the index, joined; a copy's is empty. */
interface Data {
  /** What every task depends on. */
  key: string;
  /** The keys of the sightings. */
  sources: string[];
  tasks: Task[];
  index?: Receipt;
}

/** No path that is baked has one. */
const SEPARATOR = "\0";

export class FileCache {
  readonly #out: Destination;
  readonly #name: string;
  readonly #key: string;
  readonly #log: SourceLog;
  readonly #before?: Page<Data>;
  /** The place of each task in `#before`, by its path. */
  readonly #places = new Map<string, number>();
  readonly #tasks: Task[] = [];
  readonly #sections: string[] = [];
  /** Those of `#before`. */
  readonly #oldSections: string[];
  #isDirty = false;
  #hasMissed = false;

  constructor(
    { cacheKey, trustsCache, out }: Baking,
    private readonly pack: Pack,
  ) {
    this.#out = out;
    this.#name = `files ${pack.name}`;
    this.#key = cacheKey;
    const kept = trustsCache ? out.page<Data>(this.#name) : undefined;
    if (kept?.data.key === cacheKey) this.#before = kept;
    this.#log = new SourceLog(
      this.#before
        ? unpackSightings(this.#before.data.sources, this.#before.blobs[0])
        : [],
    );
    this.#oldSections = new TextDecoder().decode(this.#before?.blobs[1])
      .split(SEPARATOR);
    this.#before?.data.tasks.forEach((task, place) =>
      this.#places.set(task[0], place)
    );
  }

  get sightings(): Sighting[] {
    return this.#log.sightings;
  }

  /** Whether the pack has the jobs that it had, and none had to be run. */
  get isAllRecalled(): boolean {
    return !this.#hasMissed && this.#tasks.length === this.#places.size;
  }

  /** The job's earlier result, if its sources and output are as they were. */
  recall(job: PlannedJob): FileResult | undefined {
    const result = this.#find(job);
    this.#hasMissed ||= result === undefined;
    return result;
  }

  /** Keeps the result of a job that was run. */
  remember({ path }: PlannedJob, result: FileResult): void {
    const { placed, section, outcome, sightings = [], others = [] } = result;
    if (placed === undefined) return;
    for (const sighting of sightings) this.#log.add(sighting);
    const task: Task = [path, others, placed.receipt];
    if (outcome) task.push({ name: this.pack.files.get(path)!.name, outcome });
    this.#tasks.push(task);
    this.#sections.push(section ?? "");
    this.#isDirty = true;
  }

  /** The receipt of the pack's index, if it is there and no sprite has changed. */
  recallIndex(path: string): Receipt | undefined {
    const index = this.isAllRecalled ? this.#before?.data.index : undefined;
    return index && this.#out.folder.confirm(path, index);
  }

  /** @param index Absent if the pack has none, or it was withheld. */
  save(index?: Receipt): void {
    const isSame = !this.#isDirty && !this.#log.isDirty &&
      index === this.#before?.data.index &&
      this.#tasks.length === this.#places.size;
    if (isSame) return;
    const { sightings } = this.#log;
    const data: Data = {
      key: this.#key,
      sources: sightings.map(([key]) => key),
      tasks: this.#tasks,
      index,
    };
    this.#out.keepPage(this.#name, {
      data,
      blobs: [
        packSightings(sightings),
        new TextEncoder().encode(this.#sections.join(SEPARATOR)),
      ],
    });
  }

  #find(job: PlannedJob): FileResult | undefined {
    const place = this.#places.get(job.path);
    if (place === undefined || job.isWithheld) return undefined;
    const task = this.#before!.data.tasks[place],
      section = this.#oldSections[place];
    const [path, others, receipt, findings] = task;
    if (
      (job.kind === "sprite") !== (section.length > 0) ||
      (findings && findings.name !== this.pack.files.get(path)!.name) ||
      this.#hasChanged(path) || others.some(this.#hasChanged)
    ) return undefined;

    const confirmed = this.#out.folder.confirm(job.destination, receipt);
    if (confirmed === undefined) return undefined;
    this.#isDirty ||= confirmed !== receipt;
    task[2] = confirmed;
    this.#tasks.push(task);
    this.#sections.push(section);
    return {
      outcome: findings?.outcome,
      section,
      placed: { state: "same", receipt: confirmed },
    };
  }

  readonly #hasChanged = (path: string): boolean =>
    this.#log.hasChanged(path, this.pack.files.get(path));
}
