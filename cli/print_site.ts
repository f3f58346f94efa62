import { harmless } from "../src/diagnostics/formats/terminal.ts";
import { count } from "../src/diagnostics/wording.ts";
import type { Change } from "../src/report/change.ts";
import type { WrittenReport } from "../src/report/write_report.ts";
import { print } from "./print.ts";

const MOST_PRINTED_CHANGES = 50;

/** Prints what `report` found changed, and where its page is. */
export function printSite(
  { site, summary, changes }: WrittenReport,
): void {
  for (const change of changes?.slice(0, MOST_PRINTED_CHANGES) ?? []) {
    print(harmless(describe(change)));
  }
  const unprinted = (changes?.length ?? 0) - MOST_PRINTED_CHANGES;
  if (unprinted > 0) print(`… and ${unprinted} more`);
  const counts = [
    ...changes
      ? [count(changes.length, "change")]
      : [count(site.sprites, "sprite"), count(site.maps, "map")],
    count(summary.errors, "error"),
    count(summary.warnings, "warning"),
  ];
  print(`${counts.join(", ")}\nOpen ${harmless(site.index)}`);
}

function describe(
  { state, path, aspects = [], placements, detail }: Change,
): string {
  const counts = Object.entries<unknown[]>(placements ?? {})
    .filter(([, { length }]) => length > 0)
    .map(([how, { length }]) => `${length} ${how}`);
  const details = detail ?? [...aspects, ...counts].join(", ");
  return `${state.padEnd(8)} ${path}${details && `: ${details}`}`;
}
