// The files that the configured `sets` take their names from.
import { resolve } from "node:path";
import { InputError, malformed } from "../diagnostics/input_error.ts";
import type { SetConfig } from "./config_schema.ts";
import {
  listFolder,
  nameWithin,
  reading,
  readSource,
  type SourceFile,
  statOf,
} from "./disk.ts";
import { globPattern } from "./globs.ts";
import type { Project } from "./project.ts";

/** The folders of a glob that come before its first special character. */
const PLAIN_FOLDERS = /^(?:[^*?[\]{}()!\\/]*\/)*/;

/** Every file on disk that a configured set depends on, by its name or its text. */
export function setSourcesOf({ root, config }: Project): SourceFile[] {
  return Object.values(config.sets ?? {}).flatMap((set) => {
    try {
      return filesOfSet(root, set);
    } catch (error) {
      // Loading the game reports it.
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}

/** @throws {InputError} If a folder cannot be listed. */
export function filesOfSet(root: string, set: SetConfig): SourceFile[] {
  if (set.json !== undefined) {
    const location = resolve(root, set.json), name = nameWithin(root, location);
    return statOf(location)?.isFile ? [{ path: name, name, location }] : [];
  }
  const glob = set.fileStems ?? set.scriptFunctions;
  if (glob === undefined) return [];
  const [folders] = PLAIN_FOLDERS.exec(glob)!, folder = resolve(root, folders);
  if (!statOf(folder)?.isDirectory) return [];
  const pattern = globPattern(glob.slice(folders.length) || "*");
  return reading(() => listFolder(root, folder)).filter(({ path }) =>
    pattern.test(path)
  );
}

/**
 * One field of each object of an array or, without `field`, an object's keys or
 * an array's elements.
 *
 * @throws {InputError} If the file cannot be read, or is no JSON.
 */
export function namesInJson(file: SourceFile, field?: string): string[] {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(readSource(file)));
  } catch (error) {
    throw error instanceof SyntaxError
      ? malformed(`${file.name} is no JSON: ${error.message}`)
      : error;
  }
  if (typeof json !== "object" || json === null) return [];
  const names = field !== undefined
    ? Object.values(json).map((element) => element?.[field])
    : Array.isArray(json)
    ? json
    : Object.keys(json);
  return names.filter((name) => ["string", "number"].includes(typeof name)).map(
    String,
  );
}
