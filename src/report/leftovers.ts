// The outputs in a baked tree that no source gives any more.
import { join } from "node:path";
import { readBakedName } from "../baked/names.ts";
import type { ComparedOutput } from "../pipeline/compare.ts";
import { listFolder, statOf } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import { IMAGE_EXTENSIONS } from "../sprites/importers.ts";
import { indexPathOf } from "../sprites/sprite_index.ts";
import { extensionOf } from "../syntax/paths.ts";
import type { Change } from "./change.ts";

export function leftoversOf(
  tree: string,
  outputs: ComparedOutput[],
  project: Project,
): Change[] {
  const due = new Set(outputs.map(({ path }) => path));
  const packs = new Map(project.packs.map((pack) => [pack.name, pack]));
  const kindOf = (name: string, pack: Pack | undefined, extension: string) => {
    if (IMAGE_EXTENSIONS.includes(extension)) {
      // Of a pack that is gone, only its index tells that it held sprites.
      if (pack?.has("Image") ?? statOf(join(tree, name, indexPathOf(name)))) {
        return "sprite";
      }
    }
    const isCopy = pack?.has("RawCopy") &&
      project.settings.copiedExtensions.includes(extension);
    return isCopy ? "copy" : undefined;
  };
  return listFolder(tree, tree).flatMap(({ path }): Change[] => {
    if (due.has(path) || !path.includes("/")) return [];
    const name = path.slice(0, path.indexOf("/")), pack = packs.get(name);
    // An input that is absent may well hold its source.
    if (pack && !pack.isComplete) return [];
    const kind = readBakedName(path)?.kind ??
      kindOf(name, pack, extensionOf(path));
    return kind ? [{ kind, path, state: "removed" }] : [];
  });
}
