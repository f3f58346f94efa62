// Keeps a bake inside its output folder, and away from its sources.
import { join, resolve } from "node:path";
import type { Destination } from "../bake/destination.ts";
import type { Findings } from "../diagnostics/findings.ts";
import { quote } from "../diagnostics/wording.ts";
import { comparableOf, realLocationOf } from "../project/disk.ts";
import type { Pack } from "../project/pack.ts";
import { unsafePath } from "../rules/project/unsafe_path.ts";
import { folderOf } from "../syntax/paths.ts";
import type { Run } from "./run.ts";

/**
 * Gives a function that reports a pack whose output folder overlaps an input. A
 * baked image has its source's name, so such a bake would destroy the sources.
 */
export function packFolderChecker(
  { project, findings }: Run,
  out: Destination,
): (pack: Pack) => void {
  const realOf = (location: string) => comparableOf(realLocationOf(location));
  const root = realOf(out.root);
  // The project's own output folder is left out of an input that holds it.
  const isLeftOut = root === realOf(project.bakeOutput);
  const inputs = project.packs.flatMap(({ settings }) => settings.inputs)
    .map((input) => ({
      ...input,
      real: realOf(resolve(project.root, input.path)),
    }));
  const nearRoot = inputs.filter(({ real }) =>
    real.startsWith(root) || root.startsWith(real)
  );
  return (pack) => {
    const folder = realOf(join(out.root, pack.name));
    // A link may take the folder anywhere.
    const near = folder.startsWith(root) ? nearRoot : inputs;
    const input = near.find(({ real }) =>
      real.startsWith(folder) ||
      (folder.startsWith(real) && (!isLeftOut || real === root))
    );
    if (input) {
      findings.report(unsafePath, {
        at: input.span,
        message: `The pack ${pack.name} would be baked among the sources in ${
          quote(input.path)
        }`,
        hint: "Bake into a folder that is no input and holds none",
        unbakeable: true,
      });
    } else if (out.escapes(`${pack.name}/`)) {
      reportLink(findings, pack, pack.name);
    }
  };
}

/** Whether no link takes this output of `pack` out of the output folder; reports one that does. */
export function staysInside(
  { bake, findings }: Run,
  path: string,
  pack: Pack,
): boolean {
  if (!bake?.out.escapes(path)) return true;
  let link = folderOf(path).slice(0, -1);
  while (bake.out.escapes(link)) link = folderOf(link).slice(0, -1);
  reportLink(findings, pack, link);
  return false;
}

function reportLink(findings: Findings, pack: Pack, link: string): void {
  findings.report(unsafePath, {
    at: pack.settings.span,
    message: `In the output folder, ${
      quote(link)
    } is a link that leads outside it`,
    hint: "Remove the link, or bake into the folder that it leads to",
    unbakeable: true,
  });
}
