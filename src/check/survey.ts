// Sorts a group's paths by the kind of check that each calls for.
import { basename, join, posix, resolve } from "node:path";
import { isCovered } from "../loading/select_paths.ts";
import {
  hasProject,
  isEmpty,
  isSkookumFile,
  joinNarrow,
  type Sources,
  sourcesIn,
  sourcesOfFile,
  sourcesOfPart,
} from "../object_ids/sources.ts";
import { nameWithin } from "../project/disk.ts";
import { Folder } from "../project/folder.ts";
import { type PathGroup, search } from "../project/path_groups.ts";
import type { Project } from "../project/project.ts";

export interface Survey {
  /** The locations to look in for prototypes, maps and images. */
  content: string[];
  /** SkookumScript's files, in sets that are each read on their own. */
  scripts: Sources[];
  /** The names of the folders among `content` that hold SkookumScript. */
  scriptFolders: Set<string>;
}

export function survey(
  project: Project,
  { locations, searches }: PathGroup,
): Survey {
  const { root, file } = project;
  const content: string[] = [], scripts: Sources[] = [];
  const scriptFolders = new Set<string>();
  for (const given of new Set(locations)) {
    const location = file && given === join(root, file) ? root : given;
    const folder = Folder.at(location);
    if (folder === undefined) {
      if (isSkookumFile(basename(location))) {
        scripts.push(sourcesOfFile(location));
      } else content.push(location);
      continue;
    }
    const { folders, mainFiles } = searches.get(location) ??
      search(folder, foldersWithoutScripts(project));
    const whole = sourcesIn(folders);
    const sources = hasProject(whole) ? whole : sourcesOfPart(folders) ?? whole;
    if (!isEmpty(sources)) {
      scripts.push(sources);
      scriptFolders.add(nameWithin(root, location) || ".");
    }
    // What lies beside a project, such as its screenshots, is nobody's content.
    const holdsProjects = mainFiles.length > 0 || hasProject(sources);
    if (!holdsProjects || isCovered(project, location)) content.push(location);
  }
  return { content, scripts: joinNarrow(scripts), scriptFolders };
}

/** The packs list their folders anyway, which spares a second walk of most of a game. */
function foldersWithoutScripts({ root, bakeOutput, packs }: Project): string[] {
  const listings = new Set(packs.flatMap(({ listings }) => listings));
  const spared = [...listings].filter(({ files, error }) =>
    !error && !files[0]?.member &&
    !files.some(({ path }) => isSkookumFile(posix.basename(path)))
  );
  return [
    join(root, "Engine"),
    bakeOutput,
    ...spared.map(({ name }) => resolve(root, name)),
  ];
}
