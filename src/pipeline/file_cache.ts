// What earlier bakes made of one pack's sprites and copies.
import type { Destination } from "../bake/destination.ts";
import type { Receipt } from "../bake/output_folder.ts";
import { type Sighting, SourceLog } from "../bake/source_log.ts";
import type { Outcome } from "../diagnostics/findings.ts";
import type { Pack } from "../project/pack.ts";
import type { FileResult, PlannedJob } from "./file_runner.ts";
import type { Run } from "./run.ts";

/** A job that gave its output. One that did not is run every time. */
type Task = [
  path: string,
  others: string[],
  receipt: Receipt,
  /** A copy has none. */
  section: string | null,
  /** Findings name the file, so they hold only while it has this name. */
  findings?: { name: string; outcome: Outcome },
];

interface Page {
  /** What every task depends on. */
  key: string;
  sightings: Sighting[];
  tasks: Task[];
  index?: Receipt;
}

export class FileCache {
  readonly #name: string;
  readonly #key: string;
  readonly #log: SourceLog;
  readonly #before = new Map<string, Task>();
  readonly #tasks: Task[] = [];
  #index?: Receipt;
  #isDirty = false;
  #hasMissed = false;

  constructor(
    run: Run,
    private readonly pack: Pack,
    private readonly out: Destination,
  ) {
    this.#name = `files ${pack.name}`;
    this.#key = run.bake!.cacheKey;
    const kept = run.bake!.trustsCache ? out.page<Page>(this.#name) : undefined;
    const page = kept?.key === this.#key ? kept : undefined;
    this.#log = new SourceLog(page?.sightings ?? []);
    this.#index = page?.index;
    for (const task of page?.tasks ?? []) this.#before.set(task[0], task);
  }

  /** Whether the pack has the jobs that it had, and none had to be run. */
  get isAllRecalled(): boolean {
    return !this.#hasMissed && this.#tasks.length === this.#before.size;
  }

  /** The job's earlier result, if its sources and its output are as they were. */
  recall(job: PlannedJob): FileResult | undefined {
    const result = this.#find(job);
    this.#hasMissed ||= result === undefined;
    return result;
  }

  #find(
    { kind, path, output, isWithheld }: PlannedJob,
  ): FileResult | undefined {
    const task = this.#before.get(path);
    if (task === undefined || isWithheld) return undefined;
    const [, others, receipt, section, findings] = task;
    const { files, name } = this.pack;
    const hasChanged = (key: string) =>
      this.#log.hasChanged(key, files.get(key));
    if (
      (kind === "sprite") !== (section !== null) ||
      (findings && findings.name !== files.get(path)!.name) ||
      hasChanged(path) || others.some(hasChanged)
    ) return undefined;

    const confirmed = this.out.folder.confirm(`${name}/${output}`, receipt);
    if (confirmed === undefined) return undefined;
    this.#isDirty ||= confirmed !== receipt;
    task[2] = confirmed;
    this.#tasks.push(task);
    return {
      outcome: findings?.outcome,
      placed: { state: "same", receipt: confirmed },
      section: section ?? undefined,
    };
  }

  /** Keeps the result of a job that was run. */
  remember({ path }: PlannedJob, result: FileResult): void {
    const { placed, section = null, outcome, sightings = [], others = [] } =
      result;
    if (placed === undefined) return;
    for (const sighting of sightings) this.#log.add(sighting);
    const task: Task = [path, others, placed.receipt, section];
    if (outcome) task.push({ name: this.pack.files.get(path)!.name, outcome });
    this.#tasks.push(task);
    this.#isDirty = true;
  }

  /** The receipt of the pack's index, if it is there and no sprite has changed. */
  recallIndex(path: string): Receipt | undefined {
    return this.isAllRecalled && this.#index
      ? this.out.folder.confirm(path, this.#index)
      : undefined;
  }

  /** @param index Absent if the pack has none, or it was withheld. */
  save(index?: Receipt): void {
    const isSame = !this.#isDirty && !this.#log.isDirty &&
      index === this.#index &&
      this.#tasks.length === this.#before.size;
    if (isSame) return;
    const { sightings } = this.#log;
    const page: Page = { key: this.#key, sightings, tasks: this.#tasks, index };
    this.out.keepPage(this.#name, page);
  }
}
