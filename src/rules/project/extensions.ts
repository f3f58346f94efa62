// Whether `Baking.ProtoFileExtensions` takes in what the packs were made for.
import type { Findings } from "../../diagnostics/findings.ts";
import type { Pack } from "../../project/pack.ts";
import type { Project } from "../../project/project.ts";
import { extensionOf } from "../../syntax/paths.ts";
import { settings } from "./settings.ts";

/** What games call their prototype and map files, for when no project says. */
export const USUAL_EXTENSIONS = ["fopro", "foloc", "fomap", "focr", "foitem"];
const SETTING = "Baking.ProtoFileExtensions";

/** Warns of prototypes and maps that are passed over, and of packs that have none. */
export function checkExtensions(
  { settings: { prototypeExtensions } }: Project,
  { packs, includes }: { packs: Pack[]; includes?(file: string): boolean },
  findings: Findings,
): void {
  const warn = ({ settings: { span } }: Pack, message: string, hint: string) =>
    findings.report(settings, { at: span, message, hint, severity: "warning" });
  const unlisted = USUAL_EXTENSIONS
    .filter((extension) => !prototypeExtensions.includes(extension));
  const named = new Set<string>();
  for (const pack of packs) {
    if (!pack.hasContent) continue;
    const skipped = unlisted.length > 0 ? pack.filesEndingIn(unlisted) : [];
    for (const { name } of skipped) {
      const extension = extensionOf(name);
      if (named.has(extension) || includes?.(name) === false) continue;
      named.add(extension);
      warn(
        pack,
        `The *.${extension} files of the pack ${pack.name} are neither checked nor baked`,
        `Add ${extension} to ${SETTING}`,
      );
    }
    if (includes || skipped.length > 0 || !pack.isComplete) continue;
    if (!hasFileEndingIn(pack, prototypeExtensions)) {
      warn(
        pack,
        `The pack ${pack.name} has no prototype or map file`,
        `${SETTING} is ${prototypeExtensions.join(" ")}`,
      );
    }
  }
}

function hasFileEndingIn({ files }: Pack, extensions: string[]): boolean {
  for (const path of files.keys()) {
    if (extensions.includes(extensionOf(path))) return true;
  }
  return false;
}
