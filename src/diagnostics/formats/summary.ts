// The lines that end a run: what was checked, what was not, and the result.
import { isFixable } from "../../check/fixable.ts";
import type { Review, ReviewSummary } from "../../check/review.ts";
import type { BakeSummary, NotChecked } from "../../pipeline/report.ts";
import { count, digits, list } from "../wording.ts";
import { harmless, type Paint } from "./terminal.ts";

export function renderSummary(review: Review, paint: Paint): string[] {
  const { summary } = review;
  return [
    ...[
      describeChecked(summary),
      ...summary.notChecked.flatMap(describeGap),
      ...summary.bake ? describeBake(summary.bake) : [],
      ...describeFixes(review),
      ...describeBaselines(summary),
    ].map(harmless),
    describeResult(review, paint),
  ];
}

function describeChecked(summary: ReviewSummary): string {
  const { maps, placements, prototypes, sprites, objectIds, engine } = summary;
  const parts = [
    maps && `${count(maps, "map")} (${count(placements, "placement")})`,
    prototypes && count(prototypes, "prototype"),
    sprites && count(sprites, "sprite"),
    objectIds && count(objectIds, "object id"),
  ].filter((part) => part !== 0);
  if (parts.length === 0) {
    return "Checked no map, prototype, sprite or object id";
  }
  const profile = engine === "checkout"
    ? "the Engine checkout"
    : `engine ${engine}`;
  return `Checked ${list(parts)}${engine ? ` against ${profile}` : ""}`;
}

function describeGap(
  { what, reason, count, rules = [] }: NotChecked,
): string[] {
  const subject = count === undefined ? what : `${what} (${digits(count)})`;
  return [
    `Not checked: ${subject}, because ${reason}`,
    ...rules.length > 0 ? [`  rules: ${rules.join(", ")}`] : [],
  ];
}

function describeBake(bake: BakeSummary): string[] {
  const { out, written, unchanged, removed, withheld, leftToEngine } = bake;
  const outputs = [
    `Wrote ${count(written, "output")} to ${out}`,
    unchanged && `${digits(unchanged)} unchanged`,
    removed && `${digits(removed)} removed`,
    withheld && `${digits(withheld)} withheld because of errors`,
  ].filter(Boolean).join(", ");
  const left = leftToEngine
    .map(({ pack, bakers }) => `${pack} (${bakers.join(", ")})`).join(", ");
  return left ? [outputs, `Left to the engine: ${left}`] : [outputs];
}

function describeFixes({ diagnostics, summary: { fixed } }: Review): string[] {
  if (fixed) {
    const { findings, files } = fixed;
    return [`Fixed ${count(findings, "finding")} in ${count(files, "file")}`];
  }
  const { length } = diagnostics.filter(isFixable);
  return length > 0
    ? [`${count(length, "finding")} can be fixed with check --fix`]
    : [];
}

function describeBaselines({ baselines = [] }: ReviewSummary): string[] {
  return baselines.map(({ file, accepted, gone, updated }) =>
    `${updated ? "Wrote the baseline" : "The baseline"} ${file}` +
    `${updated ? ", which" : ""} accepts ${count(accepted, "finding")}` +
    (gone > 0 ? `; --update-baseline drops ${digits(gone)} now gone` : "")
  );
}

export function describeResult(
  { diagnostics, summary }: Review,
  paint: Paint,
): string {
  const { errors, warnings, notes } = summary;
  const parts = [count(errors, "error"), count(warnings, "warning")];
  if (notes > 0) {
    const isListed = diagnostics.some(({ severity }) => severity === "note");
    parts.push(count(notes, "note") + (isListed ? "" : " (see check --notes)"));
  }
  const style = errors > 0 ? "red" : warnings > 0 ? "yellow" : "green";
  return paint(style, parts.join(", "));
}
