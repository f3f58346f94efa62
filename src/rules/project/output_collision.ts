import { compareText } from "../../diagnostics/diagnostic.ts";
import type { Findings } from "../../diagnostics/findings.ts";
import { quote } from "../../diagnostics/wording.ts";
import type { Pack } from "../../project/pack.ts";
import type { ContentRule } from "../content_rule.ts";

export const outputCollision: ContentRule = {
  id: "project.rule.output-collision",
  severity: "error",
  docs: {
    summary:
      "Different sources give different outputs, even where letter case is ignored.",
    why:
      "One would overwrite the other, on Windows at least. The same path in several inputs of a pack is an override, and is not reported.",
    bad: { "Art/art/items/Well.fofrm": "frm = coin.png\n" },
    good: { "Art/art/items/purse.fofrm": "frm = coin.png\n" },
  },
  prototype({ type, name, nameSpan, duplicateOf }, { game, report }) {
    if (type.name !== "Map" || duplicateOf) return;
    const first = game.catalog.shelf(type).firstIgnoringCase(name);
    if (first.name === name) return;
    report({
      at: nameSpan,
      message: `The maps ${quote(name)} and ${
        quote(first.name)
      } differ only in letter case`,
      notes: [{ at: first.nameSpan, message: "The other is declared here" }],
      unbakeable: true,
    });
  },
};

/** Reports the packs whose folder an earlier one has, and gives them. */
export function checkPackNames(packs: Pack[], findings: Findings): Set<Pack> {
  const repeated = new Set<Pack>();
  for (
    const [first, ...others] of Map.groupBy(
      packs,
      ({ name }) => name.toLowerCase(),
    ).values()
  ) {
    for (const pack of others) {
      repeated.add(pack).add(first);
      findings.report(outputCollision, {
        at: pack.settings.span,
        message: `Another pack is baked into the folder ${quote(first.name)}`,
        notes: [{ at: first.settings.span, message: "It is named here" }],
        unbakeable: true,
      });
    }
  }
  return repeated;
}

/**
 * Reports the later sources of each output, of those that `includes` picks, and
 * gives all that share one.
 */
export function checkOutputs<Job extends { output: string }>(
  jobs: readonly Job[],
  nameOf: (job: Job) => string,
  { findings, includes, reserved }: {
    /** Outputs that have no source of their own. */
    reserved: string[];
    findings: Findings;
    includes?: (file: string) => boolean;
  },
): Set<Job> {
  const colliding = new Set<Job>();
  const byOutput = new Map<string, Job>();
  jobs.forEach((job) => {
    const key = job.output.toLowerCase(), rival = byOutput.get(key);
    if (rival === undefined) return void byOutput.set(key, job);
    colliding.add(job).add(rival);
    const [first, later] = [job, rival].sort((a, b) =>
      compareText(nameOf(a), nameOf(b))
    );
    byOutput.set(key, first);
    if (includes && !includes(nameOf(later))) return;
    findings.report(outputCollision, {
      at: nameOf(later),
      message: later.output === first.output
        ? `Another source is baked to ${quote(later.output)} too`
        : `Its output differs from ${quote(first.output)} only in letter case`,
      notes: [{ at: nameOf(first), message: "This is the other source" }],
      unbakeable: true,
    });
  });
  // A file cannot stand where other outputs need a folder, or at a reserved path.
  // In this order, a path comes right before those that lie below it.
  const taken = reserved.map((path) => path.toLowerCase());
  const folders = [...taken, ...byOutput.keys()].map((path) => `${path}/`)
    .sort();
  const inTheWay = folders.filter((folder, at) =>
    folders[at + 1]?.startsWith(folder)
  );
  for (const folder of new Set(inTheWay)) {
    const job = byOutput.get(folder.slice(0, -1));
    if (job === undefined || (includes && !includes(nameOf(job)))) continue;
    colliding.add(job);
    const message = `Its output ${quote(job.output)} is in the way of others`;
    findings.report(outputCollision, {
      at: nameOf(job),
      message,
      unbakeable: true,
    });
  }
  return colliding;
}
