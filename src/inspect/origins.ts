// Which line gives each property of an entity its value.
import type { Lines, Rejection, Setting } from "../entities/setting.ts";
import type { Placement } from "../maps/placement.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import type { SourceLine, ValueOrigin } from "./inspection.ts";

/** A line, and where it is. */
export interface Decider {
  line: Setting | Rejection;
  from: ValueOrigin;
}

/** By the name of the property, or by the key if that is none. */
export type Deciders = Map<string, Decider>;

/** The lines that placements have as packed numbers, and not as settings. */
const PACKED = ["Hex", "MultihexMesh"];
const inheritances = new WeakMap<Prototype, Deciders>();

export function lineOf(document: ConfigDocument, record: number): SourceLine {
  return { file: document.source.file, line: document.lineOf(record) };
}

/** @param heir The one whose lines count as its own, if any does. */
export function decidersOf(prototype: Prototype, heir?: Prototype): Deciders {
  const deciders: Deciders = new Map();
  const effective = new Set(prototype.effective);
  for (const ancestor of prototype.lineage) {
    const { settings, rejections } = ancestor.own;
    overlay(
      deciders,
      { settings: settings.filter((each) => effective.has(each)), rejections },
      ancestor === heir ? undefined : ancestor.name,
    );
  }
  return deciders;
}

export function decidersOfPlacement(placement: Placement): Deciders {
  const { prototype, rejections } = placement;
  if (prototype && !inheritances.has(prototype)) {
    inheritances.set(prototype, decidersOf(prototype));
  }
  const deciders = new Map(prototype && inheritances.get(prototype));
  const packed = PACKED.flatMap((name) => placement.ownSetting(name) ?? []);
  const settings = [...placement.settings, ...packed];
  overlay(deciders, { settings, rejections });
  return deciders;
}

function overlay(deciders: Deciders, lines: Lines, prototype?: string): void {
  for (const line of [...lines.settings, ...lines.rejections]) {
    const { document, entry, property } = line;
    const from = { ...lineOf(document, entry), ...prototype && { prototype } };
    deciders.set(property?.name ?? document.key(entry), { line, from });
  }
}
