// Baked maps and prototype packs. Their properties take a project to read.
import { type BakedPlacement, readBakedMap } from "../baked/map.ts";
import type { BakedName } from "../baked/names.ts";
import { readPrototypePack } from "../baked/prototype_pack.ts";
import { ruleOfOutput } from "../baked/rules.ts";
import { InputError } from "../diagnostics/input_error.ts";
import type { Game } from "../game/game.ts";
import type { Placement } from "../maps/placement.ts";
import { readSource } from "../project/disk.ts";
import { spellHash } from "../schema/value_decoder.ts";
import type { Choice } from "./choice.ts";
import { explainerFor } from "./explainer.ts";
import type { Contents } from "./inspection.ts";
import { decidersOf, decidersOfPlacement } from "./origins.ts";
import type { Subject } from "./subject.ts";

export function inspectBaked(
  subject: Subject,
  baked: BakedName,
  choice: Choice,
): Contents {
  const { kind, side } = baked;
  const { file, findings } = subject;
  const contents: Contents = { kind, isBaked: true, side };
  try {
    const bytes = readSource(file);
    const parts = baked.kind === "map"
      ? inspectMap(subject, bytes, baked, choice)
      : inspectPack(subject, bytes, baked, choice);
    return { ...contents, ...parts };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    findings.reportUnreadable(ruleOfOutput(kind).id, file.name, error);
    return contents;
  }
}

function inspectMap(
  subject: Subject,
  bytes: Uint8Array,
  baked: BakedName & { kind: "map" },
  choice: Choice,
): Partial<Contents> {
  const { name, side } = baked;
  const { strings, critters, items } = readBakedMap(bytes, side);
  subject.report.counts.maps = 1;
  subject.report.counts.placements = critters.length + items.length;
  if (!choice.hasMap(name)) return { maps: [], strings };

  const explainer = explainerFor(subject, baked, strings);
  const sources = explainer ? placementsOf(explainer.game, name) : undefined;
  const describe = (type: string) => (placement: BakedPlacement) => {
    const { prototypeHash: hash, blob } = placement;
    const id = String(placement.id), source = sources?.get(placement.id);
    const prototype = explainer?.reader.spell(hash) ?? spellHash(hash);
    if (!choice.hasEntity(id, prototype)) return [];
    const deciders = source && decidersOfPlacement(source);
    const explained = explainer?.explain(type, blob, deciders);
    return [{ type, id, prototype, bytes: blob.length, ...explained }];
  };
  const placements = [
    ...critters.flatMap(describe("Critter")),
    ...items.flatMap(describe("Item")),
  ];
  return { maps: [{ name, placements }], strings };
}

/** The placements of a map's source, by id. */
function placementsOf(game: Game, name: string): Map<bigint, Placement> {
  const anchor = game.catalog.shelf("Map").find(name);
  const map = anchor && game.maps.read(anchor.file).maps
    .find(({ prototype }) => prototype === anchor);
  return new Map(map?.table.all.map((each) => [map.ids[each.index], each]));
}

function inspectPack(
  subject: Subject,
  bytes: Uint8Array,
  baked: BakedName,
  choice: Choice,
): Partial<Contents> {
  const { strings, prototypes: all } = readPrototypePack(bytes);
  subject.report.counts.prototypes = all.length;
  const explainer = explainerFor(subject, baked, strings);
  const prototypes = all.filter(({ name }) => choice.hasEntity(name))
    .map(({ type, name, blob }) => {
      const source = explainer?.game.catalog.named(name)
        .find((prototype) => prototype.type.name === type);
      const deciders = source && decidersOf(source, source);
      const explained = explainer?.explain(type, blob, deciders);
      return { type, id: name, bytes: blob.length, ...explained };
    });
  return { prototypes, strings };
}
