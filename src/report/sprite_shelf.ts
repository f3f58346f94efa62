// The sprites of a report's packs, each baked into the site when first wanted.
import { compareText } from "../diagnostics/diagnostic.ts";
import { Findings } from "../diagnostics/findings.ts";
import { fileJobsOf, imageFolderOf } from "../pipeline/file_jobs.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import { bakeSprite } from "../sprites/bake_sprite.ts";
import type { ImageFolder } from "../sprites/image_folder.ts";
import { bakedPathOf } from "../sprites/importers.ts";
import { nameOf, type Slot, type SpriteEntry } from "./site.ts";
import type { SiteWriter } from "./site_writer.ts";

interface Origin {
  folder: ImageFolder;
  /** The source's resource path. */
  path: string;
}

export class SpriteShelf {
  /** By pack, then path. */
  readonly entries: SpriteEntry[] = [];
  readonly byName = new Map<string, SpriteEntry>();
  /** Of the sprites baked so far, those made from each other sprite. */
  readonly users = new Map<SpriteEntry, Set<SpriteEntry>>();
  readonly #byPath = new Map<string, SpriteEntry>();
  readonly #origins = new Map<SpriteEntry, Origin>();
  readonly #stored = new Set<SpriteEntry>();

  constructor(
    private readonly project: Project,
    packs: Pack[],
    private readonly site: SiteWriter,
  ) {
    for (const pack of packs.filter((pack) => pack.has("Image"))) {
      const folder = imageFolderOf(pack.files, project.directionCount);
      const jobs = fileJobsOf(pack, project.settings)
        .filter(({ kind }) => kind === "sprite")
        .sort((a, b) => compareText(a.output, b.output));
      for (const { path, output } of jobs) {
        const entry = {
          pack: pack.name,
          path: output,
          source: folder.nameOf(path)!,
        };
        // Two sources of one output are an error, which the findings tell of.
        if (this.byName.has(nameOf(entry))) continue;
        this.entries.push(entry);
        this.byName.set(nameOf(entry), entry);
        this.#byPath.set(output, entry);
        this.#origins.set(entry, { folder, path });
      }
    }
  }

  /** The sprite that the game gets by this path: that of the last pack to have one. */
  find(path: string): SpriteEntry | undefined {
    return this.#byPath.get(path);
  }

  /** Where its container is in the site, unless an error keeps it from being baked. */
  store(entry: SpriteEntry): Slot | undefined {
    if (!this.#stored.has(entry)) {
      this.#stored.add(entry);
      entry.slot = this.bake(entry, (container) => this.site.add(container));
    }
    return entry.slot;
  }

  /** The container is valid only until `use` returns. */
  bake<T>(
    entry: SpriteEntry,
    use: (container: Uint8Array) => T,
  ): T | undefined {
    const { folder, path } = this.#origins.get(entry)!;
    const read = (other: string) => {
      const used = this.byName.get(`${entry.pack}/${bakedPathOf(other)}`);
      if (used && used !== entry) {
        this.users.set(used, (this.users.get(used) ?? new Set()).add(entry));
      }
      return folder.read(other);
    };
    // The run that came before has reported whatever this finds.
    const findings = new Findings(this.project.policy);
    return bakeSprite({ ...folder, read }, path, findings, use);
  }
}
