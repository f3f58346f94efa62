import type { WatchUpdate } from "../../watch/watch.ts";
import { digits } from "../wording.ts";
import { describeResult } from "./summary.ts";
import { harmless, type Paint } from "./terminal.ts";
import { placeOf } from "./text.ts";

/** Lines of each kind that an update lists. */
const MOST_LISTED = 10;

/** What a later bake of a watch changed, apart from its new findings. */
export function renderWatchUpdate(
  update: Exclude<WatchUpdate, { failure: string }>,
  paint: Paint,
): string[] {
  const { report, resolved, written, removed, ms } = update;
  const mended = resolved.map((one) => `${placeOf(one)}: ${one.message}`);
  const withheld = report.summary.bake?.withheld;
  return [
    ...listed(paint("green", "Resolved"), mended),
    ...listed("Wrote", written),
    ...listed("Removed", removed),
    `Baked in ${digits(Math.round(ms))} ms: ${describeResult(report, paint)}` +
    (withheld ? `, ${digits(withheld)} withheld` : ""),
  ];
}

function listed(verb: string, things: string[]): string[] {
  const more = things.length - MOST_LISTED;
  return [
    ...things.slice(0, MOST_LISTED).map(harmless),
    ...more > 0 ? [`${digits(more)} more`] : [],
  ].map((thing) => `${verb} ${thing}`);
}
