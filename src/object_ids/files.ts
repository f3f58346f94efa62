import { join } from "node:path";
import { InputError, overLimit } from "../diagnostics/input_error.ts";
import { LIMITS } from "../limits.ts";
import { nameWithin, readSource, statOf } from "../project/disk.ts";
import type { Folder } from "../project/folder.ts";
import { fromUtf16 } from "../syntax/encoding.ts";
import { type MetaSetting, readClassMeta } from "./class_meta.ts";
import {
  type IdFileName,
  isProjectIni,
  parseIdFileName,
} from "./file_names.ts";
import { IdList } from "./id_list.ts";
import { scanScript, type Use } from "./script.ts";
import { type Range, SkText } from "./text.ts";

/** A file that is named like an id file. */
export interface IdFile {
  /** As diagnostics name it. */
  file: string;
  /** Absent if the name breaks the grammar. Such a file is not read. */
  named?: IdFileName;
  list: IdList;
}

/** Reads each file once, however many projects share it, and keeps what it read. */
export class Files {
  readonly texts = new Map<string, SkText>();
  readonly idFiles = new Map<string, IdFile>();
  /** By file and offset, like `scripts`: an archive has many of each. */
  readonly metas = new Map<string, MetaSetting[]>();
  readonly scripts = new Map<string, Use[]>();
  readonly unreadable = new Map<string, InputError>();
  readonly #prefixes = new Map<string, string>();

  /** @param root The folder that files are named from. */
  constructor(readonly root: string) {}

  nameOf({ location }: Folder, name: string): string {
    let prefix = this.#prefixes.get(location);
    if (prefix === undefined) {
      const within = nameWithin(this.root, location);
      this.#prefixes.set(location, prefix = within && `${within}/`);
    }
    return prefix + name;
  }

  /** Whether the file has been taken in already. */
  has({ real }: Folder, name: string): boolean {
    return this.texts.has(join(real, name)) ||
      this.idFiles.has(join(real, name));
  }

  /** A file that cannot be read is noted, and counts as empty. */
  text(folder: Folder, name: string): SkText {
    return remember(this.texts, join(folder.real, name), (location) => {
      const file = this.nameOf(folder, name);
      const bytes = this.#read(file, location);
      // Windows reads an ini in UTF-16 as well.
      return new SkText(file, isProjectIni(name) && fromUtf16(bytes) || bytes);
    });
  }

  idFile(folder: Folder, name: string): IdFile {
    return remember(this.idFiles, join(folder.real, name), () => {
      const file = this.nameOf(folder, name), named = parseIdFileName(name);
      const text = named
        ? this.text(folder, name)
        : new SkText(file, new Uint8Array());
      return { file, named, list: new IdList(text) };
    });
  }

  meta(text: SkText, range?: Range): MetaSetting[] {
    const read = () => readClassMeta(text, range);
    return remember(this.metas, keyOf(text, range), read);
  }

  uses(text: SkText, range?: Range): Use[] {
    const read = () => scanScript(text, range);
    return remember(this.scripts, keyOf(text, range), read);
  }

  #read(file: string, location: string): Uint8Array {
    try {
      const size = statOf(location)?.size ?? 0;
      if (size > LIMITS.textBytes) {
        throw overLimit("The file", size, LIMITS.textBytes, "bytes");
      }
      return readSource({ path: file, name: file, location });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.unreadable.set(file, error);
      return new Uint8Array();
    }
  }
}

function keyOf({ source }: SkText, range?: Range): string {
  return `${range?.start}:${source.file}`;
}

function remember<T>(
  known: Map<string, T>,
  key: string,
  make: (key: string) => T,
): T {
  if (!known.has(key)) known.set(key, make(key));
  return known.get(key)!;
}
