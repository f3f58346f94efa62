// Where a project's overlays and generated id files are.
import type { Folder } from "../project/folder.ts";
import type { Files } from "./files.ts";
import type { Overlay } from "./overlay.ts";
import {
  BUILT_IN_ACTOR,
  type OverlayEntry,
  type ProjectIni,
  readProjectIni,
} from "./project_ini.ts";
import type { FoundFile } from "./sources.ts";

export interface ProjectLayout
  extends Pick<ProjectIni, "lost" | "defaultClass"> {
  /** The ini, as diagnostics name it; absent if the overlays were found without one. */
  file?: string;
  /** Those that are enabled and present, lowest first. */
  overlays: Overlay[];
  missing: OverlayEntry[];
  disabled: Folder[];
  /** The `ObjectId` folder beside the compiler's output. */
  generated?: Folder;
}

/** @param fallbacks The folders of default inis, where the engine's overlays are. */
export function layoutOfIni(
  { folder, name }: FoundFile,
  fallbacks: Folder[],
  files: Files,
): ProjectLayout {
  const text = files.text(folder, name);
  const { overlays, compileTo, lost, defaultClass } = readProjectIni(text);
  const layout: ProjectLayout = {
    file: text.source.file,
    overlays: [],
    missing: [],
    disabled: [],
    generated: compileTo ? folder.find(`${compileTo}/../ObjectId`) : undefined,
    lost,
    defaultClass,
  };
  for (const entry of overlays) {
    let found = folder.find(entry.path);
    for (const fallback of fallbacks) found ??= fallback.find(entry.path);
    if (!entry.isEnabled) layout.disabled.push(...found ? [found] : []);
    else if (!found) layout.missing.push(entry);
    else layout.overlays.push({ folder: found, layout: entry.layout });
  }
  return layout;
}

export function layoutOfFolders(folders: Folder[]): ProjectLayout {
  return {
    overlays: folders.map((folder) => ({ folder, layout: "" })),
    missing: [],
    disabled: [],
    defaultClass: BUILT_IN_ACTOR,
  };
}
