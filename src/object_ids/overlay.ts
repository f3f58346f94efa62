// Reads an overlay, in any of its three layouts.
import type { Folder } from "../project/folder.ts";
import { withoutExtension } from "../syntax/paths.ts";
import { splitArchive } from "./archive.ts";
import type { MetaSetting } from "./class_meta.ts";
import {
  classesNamedBy,
  isIdCandidate,
  isMetaFile,
  isOverlayArchive,
  isRoutine,
  isScript,
  ROOT_CLASS,
} from "./file_names.ts";
import type { Files, IdFile } from "./files.ts";
import type { Declaration } from "./hierarchy.ts";
import type { Use } from "./script.ts";
import type { SkText } from "./text.ts";

export interface Overlay {
  folder: Folder;
  layout: string;
}

/** What one overlay has for one class. */
export interface ClassPart extends Declaration {
  settings: MetaSetting[];
  idFiles: IdFile[];
  scripts: {
    /** The name of a routine's file, which a higher overlay can hide. */
    routine?: string;
    scan(): Use[];
  }[];
}

export function readOverlay(
  { folder, layout }: Overlay,
  files: Files,
): ClassPart[] {
  if (layout === "A") {
    return folder.files.filter(isOverlayArchive)
      .flatMap((name) => readArchive(files.text(folder, name), [], files));
  }
  if (layout === "C") {
    return folder.files.filter(isScript).flatMap((name) => {
      const classes = classesNamedBy(withoutExtension(name));
      if (classes.length === 0) return [];
      return readArchive(files.text(folder, name), classes, files);
    });
  }
  const top = folder.folders.find(({ name }) => name === ROOT_CLASS);
  return top ? readClassFolders(top, files) : [];
}

function readArchive(text: SkText, first: string[], files: Files): ClassPart[] {
  const parts: ClassPart[] = [];
  for (const range of splitArchive(text, first)) {
    if (range.classes.length > 0) {
      const settings = files.meta(text, range);
      parts.push({ names: range.classes, settings, idFiles: [], scripts: [] });
    } else parts.at(-1)?.scripts.push({ scan: () => files.uses(text, range) });
  }
  return parts;
}

function readClassFolders(top: Folder, files: Files): ClassPart[] {
  const parts = new Map<Folder, ClassPart>();
  const parents = new Map<Folder, ClassPart | undefined>();
  const isClassFolder = (folder: Folder, parent: Folder) => {
    parents.set(folder, parts.get(parent));
    return classesNamedBy(folder.name).length > 0;
  };
  for (const folder of top.walk(isClassFolder)) {
    const names = classesNamedBy(folder.name);
    parts.set(folder, {
      names,
      isUnordered: names.length > 1,
      parent: parents.get(folder),
      settings: folder.files.filter(isMetaFile)
        .flatMap((name) => files.meta(files.text(folder, name))),
      idFiles: folder.files.filter(isIdCandidate)
        .map((name) => files.idFile(folder, name)),
      scripts: folder.files.filter(isScript).map((name) => ({
        routine: isRoutine(name) ? name : undefined,
        scan: () => files.uses(files.text(folder, name)),
      })),
    });
  }
  return [...parts.values()];
}
