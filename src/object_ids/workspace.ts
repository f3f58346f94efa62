import { upwardFrom } from "../project/folder.ts";
import { isDefaultIni, isIdCandidate, isMetaFile } from "./file_names.ts";
import { Files, type IdFile } from "./files.ts";
import { layoutOfFolders, layoutOfIni } from "./project_layout.ts";
import { SkProject } from "./sk_project.ts";
import type { FoundFile, Sources } from "./sources.ts";

/** All that was found at one path, read. */
export interface Workspace {
  files: Files;
  projects: SkProject[];
  /** Well-named id files that no project takes in. */
  strays: IdFile[];
  /** Scripts and meta files, given by name, that no project takes in. */
  unowned: string[];
}

/** @param root The folder that files are named from. */
export function readWorkspace(root: string, sources: Sources): Workspace {
  const { inis, overlays } = sources;
  const files = new Files(root);
  const fallbacks = inis.filter(({ name }) => isDefaultIni(name))
    .map(({ folder }) => folder);
  const layouts = inis.map((ini) => layoutOfIni(ini, fallbacks, files));
  if (inis.length === 0 && overlays.length > 0) {
    layouts.push(layoutOfFolders(overlays));
  }
  const projects = layouts.map((layout) => new SkProject(layout, files));

  const disabled = new Set(
    layouts.flatMap(({ disabled }) => disabled.map(({ real }) => real)),
  );
  const isLeft = ({ folder, name }: FoundFile) =>
    !files.has(folder, name) &&
    ![...upwardFrom(folder.real)].some((above) => disabled.has(above));
  const strays: IdFile[] = [], unowned: string[] = [];
  for (const { folder, name } of sources.files.filter(isLeft)) {
    if (isIdCandidate(name)) strays.push(files.idFile(folder, name));
    else {
      const text = files.text(folder, name);
      if (isMetaFile(name)) files.meta(text);
      else files.uses(text);
      unowned.push(text.source.file);
    }
  }
  return {
    files,
    projects,
    strays: strays.filter(({ named }) => named),
    unowned,
  };
}
