// Images that no pack has. The folders that they use stand in for a pack.
import { dirname, join, posix } from "node:path";
import { InputError } from "../diagnostics/input_error.ts";
import type { Selection } from "../pipeline/run.ts";
import { nameWithin, readSource, type SourceFile } from "../project/disk.ts";
import { Folder } from "../project/folder.ts";
import type { Project } from "../project/project.ts";
import { readFofrm } from "../sprites/formats/fofrm.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { extensionOf, folderOf } from "../syntax/paths.ts";

/**
 * The images, with the files beside them and beside whatever their FOFRMs refer
 * to. No folder is listed but those, so one image costs little in any tree.
 */
export function withSurroundings(
  { root, directionCount }: Project,
  images: SourceFile[],
): Selection["extraImages"] {
  // Where the pack will start is unknown, so no image is put in its top folder.
  const isAtTop = images.some(({ name }) => folderOf(name) === "");
  const base = isAtTop ? dirname(root) : root;
  const paths = images.map(({ location }) => nameWithin(base, location));
  const files = new Map<string, SourceFile>();
  const listed = new Set<string>();
  const parser = new ConfigParser();
  // A set's loop also meets what is added on the way.
  const used = new Set(paths);
  for (const path of used) {
    const folder = folderOf(path);
    if (!listed.has(folder)) {
      listed.add(folder);
      for (const file of filesIn(folder)) files.set(file.path, file);
    }
    const file = files.get(path);
    if (file === undefined || extensionOf(path) !== "fofrm") continue;
    for (const text of referencesOf(file)) {
      const withoutOptions = text.replace(/\$[^/]*(?=\.\w+$)/, "");
      used.add(posix.normalize(folder + withoutOptions));
    }
  }
  // An image given by name counts even if its folder cannot be listed.
  images.forEach((image, at) =>
    files.set(paths[at], { ...image, path: paths[at] })
  );
  return { paths, files: [...files.values()] };

  function filesIn(folder: string): SourceFile[] {
    const location = join(base, folder), within = nameWithin(root, location);
    return (Folder.at(location)?.files ?? []).map((name) => ({
      path: folder + name,
      name: within ? `${within}/${name}` : name,
      location: join(location, name),
    }));
  }

  /** A FOFRM's faults are reported when its turn comes. */
  function referencesOf(file: SourceFile): string[] {
    try {
      const document = parser.parse(file.name, readSource(file));
      return readFofrm(document, directionCount, () => {}).directions
        .flatMap(({ references }) => references)
        .map(({ text }) => text.replaceAll("\\", "/"));
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  }
}
