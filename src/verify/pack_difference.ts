// The engine writes prototypes in the order in which the system lists their
// files, so two packs are compared record by record.
import { Buffer } from "node:buffer";
import type { BakedPrototype, PrototypePack } from "../baked/prototype_pack.ts";
import { digits, list } from "../diagnostics/wording.ts";

const MOST_NAMED = 3;

/** How a pack differs from the one expected, in words; `undefined` if only in order. */
export function describePackDifference(
  found: PrototypePack,
  expected: PrototypePack,
): string | undefined {
  const labelOf = ({ type, name }: BakedPrototype) => `${type} ${name}`;
  const unmatched = new Map(
    expected.prototypes.map((each) => [labelOf(each), each.blob]),
  );
  const changed = [], surplus = [];
  for (const prototype of found.prototypes) {
    const label = labelOf(prototype), blob = unmatched.get(label);
    if (blob === undefined) surplus.push(label);
    else if (Buffer.compare(blob, prototype.blob) !== 0) changed.push(label);
    unmatched.delete(label);
  }
  const parts = [
    mention("has other values for", changed),
    mention("lacks", [...unmatched.keys()]),
    mention("should not have", surplus),
  ].flat();
  if (parts.length > 0) return `it ${parts.join("; it ")}`;
  const hasSameStrings = found.strings.length === expected.strings.length &&
    found.strings.every((text, index) => text === expected.strings[index]);
  return hasSameStrings ? undefined : "its table of strings differs";
}

function mention(verb: string, labels: string[]): string[] {
  if (labels.length === 0) return [];
  const named = labels.slice(0, MOST_NAMED);
  const others = labels.length - named.length;
  if (others > 0) named.push(`${digits(others)} more`);
  return [`${verb} ${list(named)}`];
}
