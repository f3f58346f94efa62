import { type Digest, digestOf } from "../core/digest.ts";
import { readIfPresent, statOf } from "../project/disk.ts";
import { moveFolder, moveOver, writing } from "../project/rewrite.ts";
import { writeFile } from "../project/write_file.ts";
import { folderOf } from "../syntax/paths.ts";
import { type Mark, markOf, packOf } from "./ledger.ts";
import { holdsBytes } from "./same_bytes.ts";
import { isFresh, NO_STAMP, type Stamp, stampOf } from "./stamp.ts";

/** A file to write: its path inside the output folder, and its bytes. */
export type Output = [path: string, bytes: Uint8Array];

/** An output as it was left. With a digest, its stamp alone is not proof. */
export type Receipt = [mark: Mark, stamp: Stamp, digest?: Digest];

export interface Placed {
  /** A bake leaves an output `written` or `same`; a comparison finds the others. */
  state: "written" | "same" | "differs" | "absent";
  receipt: Receipt;
}

/** Plain data, so that workers can have it. */
export interface OutputSettings {
  root: string;
  /** `force` also renews the time of outputs that are right; `compare` writes nothing. */
  mode: "update" | "force" | "compare";
  /** Where files wait until they are whole. */
  staging: string;
  /** The packs that have no folder yet. Each waits in `staging` as a whole. */
  newPacks: string[];
}

/**
 * An output altered in the second that it was written, with its size and time put
 * back, shows only in its contents. Checking those costs the next run a read, so
 * each thread asks for it for no more than this.
 */
const MOST_DIGESTED_BYTES = 8 << 20;

/** Puts outputs in place so that no reader ever sees half a file. One for each thread. */
export class OutputFolder {
  readonly #made = new Set<string>();
  readonly #staging: string;
  #digested = 0;

  constructor(readonly settings: OutputSettings) {
    this.#staging = `${settings.staging}/${crypto.randomUUID()}/`;
  }

  /**
   * Moves none of the outputs into place before all are whole. One that is there
   * already with the same bytes is left as it is.
   *
   * @param outputs All of one pack.
   * @throws {RunError} If one cannot be written.
   */
  put(outputs: Output[]): Placed[] {
    const { root, mode, newPacks } = this.settings;
    if (newPacks.includes(packOf(outputs[0][0]))) {
      return outputs.map((output) => this.#putInNewPack(output));
    }
    const states = outputs.map((output) => this.#compare(output));
    if (mode === "compare") {
      return states.map((state) => ({ state, receipt: [0, NO_STAMP] }));
    }
    outputs.forEach(([path, bytes], index) => {
      if (states[index] === "same") return;
      writing(`${root}/${path}`, () => {
        this.#makeFolder(this.#staging);
        this.#makeFolder(`${root}/${folderOf(path)}`);
        writeFile(this.#staging + index, bytes);
      });
    });
    return outputs.map(([path, bytes], index) => {
      const location = `${root}/${path}`, isSame = states[index] === "same";
      return writing(location, () => {
        if (!isSame) moveOver(this.#staging + index, location);
        else if (mode === "force") {
          Deno.utimeSync(location, new Date(), new Date());
        }
        const state = isSame && mode !== "force" ? "same" : "written";
        return {
          state,
          receipt: this.#receiptOf(Deno.statSync(location), bytes),
        };
      });
    });
  }

  /** Moves the new packs into place. Call once, when every thread has ended. */
  publish(): void {
    const { root, staging, newPacks } = this.settings;
    for (const pack of newPacks.splice(0)) {
      const from = `${staging}/packs/${pack}`, to = `${root}/${pack}`;
      if (statOf(from)) writing(to, () => moveFolder(from, to));
    }
  }

  /** The receipt, or a simpler one, if the output is still as it says. */
  confirm(path: string, receipt: Receipt): Receipt | undefined {
    const [mark, stamp, digest] = receipt;
    const location = `${this.settings.root}/${path}`;
    const info = statOf(location);
    if (info === undefined || stampOf(info) !== stamp) return undefined;
    if (digest === undefined) return receipt;
    const isSettled = !isFresh(info);
    const bytes = readIfPresent(location);
    if (bytes === undefined || digestOf(bytes) !== digest) return undefined;
    return isSettled ? [mark, stamp] : receipt;
  }

  /** One rename of the pack's folder then does for thousands of files. */
  #putInNewPack([path, bytes]: Output): Placed {
    const { root, staging } = this.settings,
      location = `${staging}/packs/${path}`;
    return writing(`${root}/${path}`, () => {
      this.#makeFolder(folderOf(location));
      writeFile(location, bytes);
      return {
        state: "written",
        receipt: this.#receiptOf(Deno.statSync(location), bytes),
      };
    });
  }

  #compare([path, bytes]: Output): Placed["state"] {
    const location = `${this.settings.root}/${path}`;
    const info = statOf(location);
    if (!info?.isFile) return "absent";
    const isSame = info.size === bytes.length && holdsBytes(location, bytes);
    return isSame ? "same" : "differs";
  }

  #receiptOf(info: Deno.FileInfo, bytes: Uint8Array): Receipt {
    this.#digested += bytes.length;
    return this.#digested <= MOST_DIGESTED_BYTES && isFresh(info)
      ? [markOf(bytes), stampOf(info), digestOf(bytes)]
      : [markOf(bytes), stampOf(info)];
  }

  #makeFolder(folder: string): void {
    if (this.#made.has(folder)) return;
    Deno.mkdirSync(folder, { recursive: true });
    this.#made.add(folder);
  }
}
