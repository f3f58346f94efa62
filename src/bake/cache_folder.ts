// `.fobake` in the output folder: the lock, the staging area, the journal and the cache.
import { digestOf, digestOfText } from "../core/digest.ts";
import { withTransient } from "../core/transient.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { entryAt, readIfPresent, statOf } from "../project/disk.ts";
import { moveOver, writing } from "../project/rewrite.ts";
import { writeFile } from "../project/write_file.ts";
import { decodePage, encodePage, type Page } from "./page.ts";

export const CACHE_FOLDER = ".fobake";
/** Raise this when what a page other than the ledger holds changes its shape or meaning. */
const CACHE_VERSION = 5;
/** Apart, so that an upgrade seldom forgets which outputs are fobake's. */
const LEDGER_VERSION = 2;
const NEWLINE = 0x0a;
/** The one page whose loss would cost more than time. */
export const LEDGER_PAGE = "ledger";
const encoder = new TextEncoder(), decoder = new TextDecoder();

/** Named pages. One that is damaged, or not this project's, reads as absent. */
export class CacheFolder {
  readonly location: string;
  readonly staging: string;
  readonly #journal: string;
  #lock?: Deno.FsFile;

  /** @param owner Tells this project from another that is baked into the folder. */
  constructor(root: string, private readonly owner: string) {
    this.location = `${root}/${CACHE_FOLDER}`;
    this.#journal = `${this.location}/journal`;
    this.staging = `${this.location}/staging`;
  }

  /** Waits for any other bake into the folder, and clears what a killed one left. */
  async acquire(onWait: () => void): Promise<void> {
    const file = this.#lock = writing(this.location, () => {
      // What is there and is not a plain folder is damaged, or leads elsewhere.
      if (entryAt(this.location)?.isDirectory === false) {
        Deno.removeSync(this.location);
      }
      Deno.mkdirSync(this.location, { recursive: true });
      this.#clearUnlessFile(`${this.location}/lock`);
      this.#clearUnlessFile(this.#journal);
      return Deno.openSync(`${this.location}/lock`, {
        create: true,
        write: true,
      });
    });
    // The system frees the lock of a killed process. Deno 1 has no stable locks.
    if (!Deno.version.deno.startsWith("1.") && !file.tryLockSync?.(true)) {
      onWait();
      await file.lock(true).catch(({ message }) => {
        throw new RunError(`Cannot lock ${this.location}: ${message}`);
      });
    }
    this.#clearStaging();
  }

  release(): void {
    try {
      if (this.#lock) this.#clearStaging();
    } catch (error) {
      // After a failure a worker may still be writing there. The next bake clears it.
      if (!(error instanceof RunError)) throw error;
    } finally {
      this.#lock?.close();
      this.#lock = undefined;
    }
  }

  read<Data>(name: string): Page<Data> | undefined {
    const bytes = readIfPresent(this.#locationOf(name)) ?? new Uint8Array();
    const split = bytes.indexOf(NEWLINE) + 1, body = bytes.subarray(split);
    const isSound =
      decoder.decode(bytes.subarray(0, split)) === this.#headerOf(name, body);
    return isSound ? decodePage(body) : undefined;
  }

  write(name: string, page: Page<unknown>): void {
    const location = this.#locationOf(name), temporary = `${this.staging}/page`;
    writing(location, () => {
      Deno.mkdirSync(this.staging, { recursive: true });
      withTransient(
        () => encodePage(page),
        (body) =>
          writeFile(
            temporary,
            encoder.encode(this.#headerOf(name, body)),
            body,
          ),
      );
      // Renaming over a file makes ext4 flush first.
      if (entryAt(location) && name !== LEDGER_PAGE) {
        Deno.removeSync(location, { recursive: true });
      } else this.#clearUnlessFile(location);
      moveOver(temporary, location);
    });
  }

  /** Notes outputs that are about to be written. */
  extendJournal(paths: string[]): void {
    // The line break comes first, to end any line that a kill has torn.
    const line = `\n${JSON.stringify([this.owner, ...paths])}`;
    writing(
      this.#journal,
      () => Deno.writeTextFileSync(this.#journal, line, { append: true }),
    );
  }

  readJournal(): string[] {
    return decoder.decode(readIfPresent(this.#journal)).split("\n").flatMap(
      (line) => {
        try {
          const [owner, ...paths] = JSON.parse(line);
          return owner === this.owner ? paths.map(String) : [];
        } catch {
          // Nothing that a torn line names was written.
          return [];
        }
      },
    );
  }

  clearJournal(): void {
    if (entryAt(this.#journal)) {
      writing(this.#journal, () => Deno.removeSync(this.#journal));
    }
  }

  /** Changes whenever a bake, in any process, saves a page or starts to write. */
  get revision(): string {
    return Array.from(Deno.readDirSync(this.location), ({ name }) => {
      const info = name !== "lock" && name !== "staging"
        ? statOf(`${this.location}/${name}`)
        : undefined;
      return info ? `${name} ${info.ino} ${Number(info.mtime)}` : "";
    }).sort().join("");
  }

  /** A pack may be named anything, so its page is named by a digest. */
  #locationOf(name: string): string {
    return `${this.location}/${digestOfText(name).toString(36)}.page`;
  }

  #headerOf(name: string, body: Uint8Array): string {
    const version = name === LEDGER_PAGE ? LEDGER_VERSION : CACHE_VERSION;
    return `fobake cache ${version} ${digestOfText(this.owner)} ${
      digestOf(body)
    }\n`;
  }

  #clearUnlessFile(location: string): void {
    if (entryAt(location)?.isFile === false) {
      Deno.removeSync(location, { recursive: true });
    }
  }

  #clearStaging(): void {
    if (entryAt(this.staging) === undefined) return;
    writing(
      this.staging,
      () => Deno.removeSync(this.staging, { recursive: true }),
    );
  }
}
