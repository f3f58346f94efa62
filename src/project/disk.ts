// Reading folders and files. The calls are synchronous because those go straight
// to the system, and are several times faster for many small files.
import {
  basename,
  dirname,
  isAbsolute,
  join,
  relative,
  resolve,
  sep,
} from "node:path";
import { InputError, overLimit, RunError } from "../diagnostics/input_error.ts";
import { LIMITS } from "../limits.ts";
import { extensionOf } from "../syntax/paths.ts";
import { unpackMember } from "./archives/archive.ts";
import type { Member } from "./archives/format.ts";
import { readFile } from "./read_file.ts";

/** A file of a folder or of an archive. Plain data, so that workers can have it. */
export interface SourceFile {
  /** Its resource path: inside its input folder or archive. */
  path: string;
  /** As diagnostics name it. */
  name: string;
  /** Where it, or its archive, is on disk. */
  location: string;
  member?: Member;
}

/**
 * @param onOpen As for `readFile`; not called for a member.
 * @throws {InputError} If the file cannot be read or unpacked.
 */
export function readSource(
  { path, location, member }: SourceFile,
  limit: number = extensionOf(path) === "fofrm"
    ? LIMITS.textBytes
    : LIMITS.inflatedBytes,
  onOpen?: (info: Deno.FileInfo) => void,
): Uint8Array {
  if (member && member.size > limit) {
    throw overLimit("The member", member.size, limit, "bytes");
  }
  return reading(() =>
    member ? unpackMember(location, member) : readFile(location, limit, onOpen)
  );
}

/** Runs `read`, turning the system's refusal into an `InputError`. */
export function reading<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!isSystemError(error)) throw error;
    throw new InputError(`Cannot read it: ${describeSystemError(error)}`);
  }
}

export function isSystemError(error: unknown): error is Error {
  return error instanceof Error && /\(os error -?\d+\)/.test(error.message);
}

/** The system's words, without the call and the absolute path that Deno adds. */
export function describeSystemError({ message }: Error): string {
  // Deno lists such a name with U+FFFD in it, and then finds no file by that name.
  if (/\(os error 2\).*\uFFFD/s.test(message)) {
    return "A name in its path is not UTF-8";
  }
  return message.replace(/\s*\(os error -?\d+\).*/s, "");
}

/** As `call`, with `undefined` for whatever the system refuses. */
export function unlessRefused<T>(
  call: (location: string) => T,
  location: string,
): T | undefined {
  try {
    return call(location);
  } catch (error) {
    if (isSystemError(error)) return undefined;
    throw error;
  }
}

/** Follows links; `undefined` if nothing is there. */
export function statOf(location: string): Deno.FileInfo | undefined {
  return unlessRefused(Deno.statSync, location);
}

/** As `statOf`, of a link itself. */
export function entryAt(location: string): Deno.FileInfo | undefined {
  return unlessRefused(Deno.lstatSync, location);
}

/** For what can be made again, such as a cache: unreadable is as good as absent. */
export function readIfPresent(location: string): Uint8Array | undefined {
  return unlessRefused(Deno.readFileSync, location);
}

/**
 * For a file that may be absent, and that changes the result if it is there.
 *
 * @throws {RunError} If it is there and cannot be read.
 */
export function readOptional(location: string): Uint8Array | undefined {
  return unlessAbsent(Deno.readFileSync, location);
}

/** As `call`, with `undefined` for nothing there and a `RunError` for a refusal. */
export function unlessAbsent<T>(
  call: (location: string) => T,
  location: string,
): T | undefined {
  try {
    return call(location);
  } catch (error) {
    if (!isSystemError(error)) throw error;
    const isAbsent = error instanceof Deno.errors.NotFound ||
      error instanceof Deno.errors.NotADirectory;
    if (isAbsent && !entryAt(location)?.isSymlink) return undefined;
    const reason = isAbsent ? "The link is broken" : describeSystemError(error);
    throw new RunError(`Cannot read ${location}: ${reason}`);
  }
}

/** Of a path that a user gave. `resolve` alone would load all of `node:process` for it. */
export function absoluteOf(path: string): string {
  return isAbsolute(path) ? resolve(path) : resolve(Deno.cwd(), path);
}

/** With its links resolved, as far as it exists. */
export function realLocationOf(location: string): string {
  const parent = dirname(location);
  return unlessRefused(Deno.realPathSync, location) ??
    (parent === location
      ? location
      : join(realLocationOf(parent), basename(location)));
}

/** Whether `location` is `folder` or lies below it. */
export function isWithin(folder: string, location: string): boolean {
  return comparableOf(location).startsWith(comparableOf(folder));
}

/** A location in a form that starts with that of each folder that holds it. */
export function comparableOf(location: string): string {
  const ended = join(resolve(location), sep);
  return Deno.build.os === "windows" ? ended.toLowerCase() : ended;
}

/** How diagnostics name `location`: from `root`, with `/`. */
export function nameWithin(root: string, location: string): string {
  return relative(root, location).replaceAll(sep, "/");
}

/**
 * The files below a folder, in path order. As in the engine, names that start
 * with `.` or `~` and folders that start with `_` are passed over.
 *
 * @param skipped The location of one more folder to pass over.
 */
export function listFolder(
  root: string,
  folder: string,
  skipped?: string,
): SourceFile[] {
  const skippedPath = skipped && nameWithin(folder, skipped);
  const paths: string[] = [];
  const visit = (prefix: string, followed: string[]) => {
    for (const entry of Deno.readDirSync(`${folder}/${prefix}`)) {
      const { name, isSymlink } = entry;
      if (name[0] === "." || name[0] === "~") continue;
      const path = prefix + name;
      const target = isSymlink ? statOf(`${folder}/${path}`) : entry;
      // A broken link is listed, so that reading it reports it.
      if (target === undefined || target.isFile) paths.push(path);
      if (!target?.isDirectory || name[0] === "_" || path === skippedPath) {
        continue;
      }
      if (!isSymlink) visit(`${path}/`, followed);
      else {
        const real = Deno.realPathSync(`${folder}/${path}`);
        const here = Deno.realPathSync(`${folder}/${prefix}`) + sep;
        const loops = followed.includes(real) || here.startsWith(real + sep);
        if (!loops) visit(`${path}/`, [...followed, real]);
      }
    }
  };
  visit("", []);
  const within = nameWithin(root, folder);
  const prefix = within === "" ? "" : `${within}/`;
  return paths.sort().map((path) => ({
    path,
    name: prefix + path,
    location: folder + sep + (sep === "/" ? path : path.replaceAll("/", sep)),
  }));
}
