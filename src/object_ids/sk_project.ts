import { isIdCandidate } from "./file_names.ts";
import type { Files, IdFile } from "./files.ts";
import { resolveHierarchy, topDown } from "./hierarchy.ts";
import { type ClassPart, readOverlay } from "./overlay.ts";
import type { ProjectLayout } from "./project_layout.ts";
import type { Use } from "./script.ts";
import { isListMode, SkClass } from "./sk_class.ts";

/** A project's classes, their lists and the ids that its scripts use. */
export class SkProject {
  readonly classes = new Map<string, SkClass>();
  /** The files of `ObjectId` that are named for no class of the project. */
  readonly orphans: IdFile[] = [];
  readonly uses: Use[];
  #listers?: Map<string, SkClass>;

  constructor(readonly layout: ProjectLayout, files: Files) {
    const parts = layout.overlays.flatMap((one) => readOverlay(one, files));
    const superclasses = resolveHierarchy(parts);
    for (const name of superclasses.keys()) {
      this.classes.set(name, new SkClass(name));
    }
    for (const { names, settings, idFiles } of parts) {
      const owner = this.classes.get(names[0])!;
      for (const setting of settings) {
        if (!setting.fault) owner.settings.set(setting.key, setting);
      }
      for (const idFile of idFiles) {
        if (idFile.named) owner.idFiles.push(idFile);
      }
    }
    for (const name of layout.generated?.files.filter(isIdCandidate) ?? []) {
      const idFile = files.idFile(layout.generated!, name);
      if (idFile.named === undefined) continue;
      (this.classes.get(idFile.named.className)?.idFiles ?? this.orphans)
        .push(idFile);
    }
    for (const name of topDown(superclasses)) {
      const superclass = this.classes.get(superclasses.get(name) ?? "");
      this.classes.get(name)!.settleMode(superclass);
    }
    this.uses = scanVisibleScripts(parts);
  }

  /** With an overlay absent, a class or a mode that seems absent may be there. */
  get isPartial(): boolean {
    return this.layout.missing.length > 0;
  }

  classNameOf({ className }: Use): string {
    return className ?? this.layout.defaultClass;
  }

  /** A class with a list mode whose list has this name. */
  listerOf(name: string): SkClass | undefined {
    if (this.#listers === undefined) {
      this.#listers = new Map();
      for (const one of [...this.classes.values()].reverse()) {
        if (!isListMode(one.mode)) continue;
        for (const listed of one.names) this.#listers.set(listed, one);
      }
    }
    return this.#listers.get(name);
  }
}

/** A routine's file hides that of the same name and class in lower overlays. */
function scanVisibleScripts(parts: ClassPart[]): Use[] {
  const routines = new Set<string>();
  return parts.toReversed().flatMap(({ names, scripts }) =>
    scripts.flatMap(({ routine, scan }) => {
      const key = `${names[0]}/${routine}`;
      if (routine && routines.has(key)) return [];
      routines.add(key);
      return scan();
    })
  );
}
