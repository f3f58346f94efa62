// What the catalog needs of each prototype and map file. Reading one page beats
// opening thousands of files, and a bake that loads no game reads not even that.
import type { Destination } from "../bake/destination.ts";
import { digestOf } from "../core/digest.ts";

const PAGE = "texts";

/** The page's blobs are the texts of these files. */
interface Data {
  edition: string;
  names: string[];
}

export class KeptTexts {
  #texts?: Map<string, Uint8Array>;
  #isDirty = false;

  /** @param edition What `save` gave for the sources as they were last seen. */
  constructor(private readonly out: Destination, private edition?: string) {}

  get(name: string): Uint8Array | undefined {
    return this.#all.get(name);
  }

  /** @param text Absent for a file that cannot be read. */
  set(name: string, text?: Uint8Array): void {
    const old = this.get(name);
    if ((old && digestOf(old)) === (text && digestOf(text))) return;
    if (text) this.#all.set(name, text);
    else this.#all.delete(name);
    this.#isDirty = true;
  }

  /** Keeps the texts of these files, and tells them from any others kept. */
  save(sources: string[]): string | undefined {
    if (!this.#isDirty) return this.edition;
    const edition = this.edition = crypto.randomUUID();
    const names = sources.filter((name) => this.#all.has(name));
    const blobs = names.map((name) => this.get(name)!);
    this.out.keepPage(PAGE, { data: { edition, names } satisfies Data, blobs });
    return edition;
  }

  get #all(): Map<string, Uint8Array> {
    if (this.#texts) return this.#texts;
    const texts = this.#texts = new Map();
    const page = this.edition ? this.out.page<Data>(PAGE) : undefined;
    if (page && page.data.edition === this.edition) {
      page.data.names.forEach((name, at) => texts.set(name, page.blobs[at]));
    }
    return texts;
  }
}
