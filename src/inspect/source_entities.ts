// Prototype files and maps, as they are written.
import { compareText } from "../diagnostics/diagnostic.ts";
import { contentSourcesOf, loadGame } from "../loading/load_game.ts";
import type { GameMap } from "../maps/game_map.ts";
import type { Placement } from "../maps/placement.ts";
import { ContentChecker } from "../pipeline/content_checker.ts";
import { describeGaps } from "../pipeline/not_checked.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import { extensionOf } from "../syntax/paths.ts";
import { splitWords } from "../syntax/tokens.ts";
import type { Choice } from "./choice.ts";
import type {
  Contents,
  InspectedEntity,
  InspectedMap,
  InspectedProperty,
} from "./inspection.ts";
import {
  type Deciders,
  decidersOf,
  decidersOfPlacement,
  lineOf,
} from "./origins.ts";
import type { Subject } from "./subject.ts";

export function inspectSource(subject: Subject, choice: Choice): Contents {
  const { project, findings, report, file: source } = subject;
  const sources = contentSourcesOf(project);
  if (!sources.some(({ file }) => file.name === source.name)) {
    sources.push({ file: source, prototypePacks: [], mapPacks: [] });
  }
  const game = loadGame(project, findings, sources);
  const file = game.catalog.files
    .find(({ document }) => document.source.file === source.name);
  const isMap = file?.isMap ?? extensionOf(source.name) === "fomap";
  const kind = isMap ? "map" : "prototypes";
  if (file === undefined) return { kind, isBaked: false };

  const checker = new ContentChecker(game, project.policy);
  const checked = isMap ? checker.checkMaps(file) : undefined;
  report.add(checker.checkPrototypes(file).outcome);
  if (checked) report.add(checked.outcome);
  report.engine = game.profile.name;
  report.notChecked.push(...describeGaps(project, game, report.unchecked));
  if (checked === undefined) {
    report.counts.prototypes = file.prototypes.length;
    const chosen = file.prototypes.filter(({ name }) => choice.hasEntity(name));
    return { kind, isBaked: false, prototypes: chosen.map(describePrototype) };
  }

  const { maps } = checked.mapFile;
  report.counts.maps = maps.length;
  for (const map of maps) report.counts.placements += map.table.length;
  return {
    kind,
    isBaked: false,
    maps: maps.filter(({ name }) => choice.hasMap(name))
      .map((map) => describeMap(map, choice)),
  };
}

function describePrototype(prototype: Prototype): InspectedEntity {
  const { type, name, document, section, parentEntry } = prototype;
  return {
    type: type.name,
    id: name,
    ...parentEntry && { parents: splitWords(document.value(parentEntry)) },
    ...lineOf(document, section),
    properties: describeLines(decidersOf(prototype, prototype)),
  };
}

function describeMap(map: GameMap, choice: Choice): InspectedMap {
  const placements = map.table.all.flatMap((placement): InspectedEntity[] => {
    const id = String(map.ids[placement.index]);
    const prototype = prototypeNameOf(placement);
    if (!choice.hasEntity(id, prototype)) return [];
    return [{
      type: placement.origin.reader.type.name,
      id,
      prototype,
      ...lineOf(placement.document, placement.section),
      properties: describeLines(decidersOfPlacement(placement)),
    }];
  });
  const { name, prototype } = map;
  return choice.hasEntity(name)
    ? { name, anchor: describePrototype(prototype), placements }
    : { name, placements };
}

function prototypeNameOf({ prototype, protoEntry, document }: Placement) {
  if (prototype) return prototype.name;
  return protoEntry ? document.value(protoEntry) : undefined;
}

function describeLines(deciders: Deciders): InspectedProperty[] {
  return Array.from(deciders, ([name, { line, from }]) => ({
    name,
    ..."value" in line && { type: line.property.typeName },
    value: line.document.value(line.entry),
    from,
  })).sort((a, b) => compareText(a.name, b.name));
}
