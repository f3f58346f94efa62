// Tags, values, prototypes and maps, and what is baked of them.
import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { readBakedMap } from "../../../src/baked/map.ts";
import { PropertyReader } from "../../../src/baked/properties.ts";
import { readPrototypePack } from "../../../src/baked/prototype_pack.ts";
import { Symbols } from "../../../src/core/symbols.ts";
import { Findings } from "../../../src/diagnostics/findings.ts";
import { SourceText } from "../../../src/diagnostics/source_text.ts";
import { EntityWriter } from "../../../src/entities/entity_writer.ts";
import { contentSourcesOf, loadGame } from "../../../src/loading/load_game.ts";
import { formatFile } from "../../../src/mapper/format_file.ts";
import { migrateMap } from "../../../src/mapper/migrate.ts";
import { Speller } from "../../../src/mapper/speller.ts";
import { unifiedDiff } from "../../../src/mapper/unified_diff.ts";
import { MapVetter } from "../../../src/mapper/vetting.ts";
import { MAP_SIDES, MapWriter } from "../../../src/maps/map_writer.ts";
import { ContentChecker } from "../../../src/pipeline/content_checker.ts";
import { openProjectAt, type Project } from "../../../src/project/project.ts";
import { writePrototypePack } from "../../../src/prototypes/write_pack.ts";
import { buildSchema } from "../../../src/schema/build_schema.ts";
import {
  noDeclarations,
  type TagFault,
} from "../../../src/schema/declarations.ts";
import { readEngineTags } from "../../../src/schema/engine_tags.ts";
import { layOut } from "../../../src/schema/layout.ts";
import { builtInProfile } from "../../../src/schema/profile.ts";
import type { Schema, Side } from "../../../src/schema/schema.ts";
import { readScriptTags } from "../../../src/schema/script_tags.ts";
import { valueToText } from "../../../src/schema/value_decoder.ts";
import { ValueEncoder } from "../../../src/schema/value_encoder.ts";
import { engineHeader } from "../../../tests/profiles/checkout.ts";
import { bytesOf, OUTPOST, ROOT } from "../../../tests/support/projects.ts";
import {
  type Input,
  mustAccept,
  seedsMatching,
  type Target,
} from "../target.ts";

const noName = () => undefined;

/** The example, or the project that has every kind of type. */
async function openProjects(): Promise<(input: string) => Project> {
  const options = { notes: true, baking: true };
  const outpost = await openProjectAt(OUTPOST, options);
  const types = await openProjectAt(join(ROOT, "tests/cases/schema"), options);
  return (input) => input.includes("/schema/") ? types : outpost;
}

function schemaOf(project: Project): Schema {
  return loadGame(project, new Findings(project.policy)).schema;
}

/** A game with one more file, which takes the place of any of its name. */
function loadWith(project: Project, { name: path, bytes }: Input) {
  const name = basename(path);
  const sources = [
    ...contentSourcesOf(project)
      .filter(({ file }) => basename(file.name) !== name),
    {
      file: { path: name, name, location: name },
      prototypePacks: ["Protos"],
      mapPacks: name.endsWith(".fomap") ? ["Maps"] : [],
    },
  ];
  const game = loadGame(
    project,
    new Findings(project.policy),
    sources,
    {
      textOf: (file) => file.name === name ? bytes : undefined,
      idsOf: () => undefined,
    },
  );
  const file = game.catalog.files.at(-1)!;
  assert.ok(file.bytes === bytes, "The input is not loaded");
  const checker = new ContentChecker(game, project.policy);
  return { game, checker, file };
}

/** Runs every rule, bakes what is sound, and reads that back. */
async function contentTarget(files: RegExp): Promise<Target> {
  const projectOf = await openProjects();
  const words = [...schemaOf(projectOf("")).types.values()]
    .flatMap(({ properties }) => [...properties.keys()])
    .flatMap((name) => [name, `\n${name} = 1\n`, `\n${name} = 1 2\n`]);
  return {
    isText: true,
    seeds: seedsMatching(files),
    words,
    run(input) {
      const { game, checker, file } = loadWith(projectOf(input.name), input);
      const { features } = game.profile;
      const writer = new EntityWriter(game.symbols);
      const found = checker.checkPrototypes(file).outcome.diagnostics;
      const sound = file.prototypes.filter((own) => checker.isSound(own));
      for (const pack of writePrototypePack(writer, sound, features)) {
        mustAccept(() => readPrototypePack(pack));
      }
      if (!file.isMap) return found;

      const { outcome, mapFile, failed } = checker.checkMaps(file);
      for (const map of mapFile.maps) {
        const isSound = [map, ...map.table.all]
          .every(({ prototype }) => prototype && checker.isSound(prototype));
        if (!isSound || failed.has(map) || map.lines.rejections.length) {
          continue;
        }
        new MapWriter(writer, features).write(map).forEach((bytes, side) =>
          mustAccept(() => readBakedMap(bytes, MAP_SIDES[side]))
        );
      }
      return found.concat(outcome.diagnostics);
    },
  };
}

export function prototype(): Promise<Target> {
  return contentTarget(/\.fo(item|cr|pro|loc)$/);
}

export function map(): Promise<Target> {
  return contentTarget(/\.fomap$/);
}

/** What is formatted must be accepted again, and then stay as it is. */
export async function fmt(): Promise<Target> {
  const project = (await openProjects())("");
  const format = (input: Input) => {
    const { game, checker, file } = loadWith(project, input);
    const { mapFile, maps, errors } = new MapVetter(game, checker)
      .vet(file, () => true);
    if (errors) return { errors };
    const speller = new Speller(game.symbols);
    return {
      ...formatFile(mapFile, maps, { speller, unflattened: new Set() }),
    };
  };
  return {
    isText: true,
    seeds: seedsMatching(/\.fomap$/).filter((seed) => !format(seed).errors),
    words: [" # why", "\n# why\n", "\n\n", " \\\n", "\n$Text a = b\n"],
    run(input) {
      const { name } = input, first = format(input);
      if (first.errors || !first.bytes) return first.errors ?? [];
      const { bytes } = first;
      unifiedDiff(name, input.bytes, bytes);
      const second = mustAccept(() => format({ name, bytes }));
      assert.ok(!second.errors, `Formatted: ${second.errors?.[0]?.message}`);
      assert.ok(!second.bytes, "A second formatting changes it");
      return [];
    },
  };
}

export function migrate(): Target {
  const flatten = ({ name, bytes }: Input) => ({
    name,
    bytes: bytesOf(new TextDecoder().decode(bytes).replaceAll("[$Name/", "[")),
  });
  return {
    isText: true,
    seeds: seedsMatching(/\.fomap$/).map(flatten),
    words: ["\n[Tile]\n", "\n[Header]\n", "\n[Objects]\n", "\nHexX = 1\n"],
    run({ name, bytes }) {
      const first = migrateMap(name, bytes);
      if (first.bytes !== bytes) {
        const second = migrateMap(name, first.bytes);
        assert.ok(
          second.bytes === first.bytes,
          "A second migration changes it",
        );
      }
      return first.diagnostics;
    },
  };
}

function layOutAll({ types }: Schema): void {
  for (const type of types.values()) layOut(type, "server");
}

export function engineTags(): Target {
  return {
    isText: true,
    seeds: [{ name: "Tags.h", bytes: bytesOf(engineHeader()) }],
    words: ["vector<", "map<", "ExportRefType", "Name = a", "<<", "0xff"],
    run({ name, bytes }) {
      const faults: TagFault[] = [];
      const declared = readEngineTags([new SourceText(name, bytes)], faults);
      layOutAll(buildSchema(declared, noDeclarations(), faults));
      return faults;
    },
  };
}

export function scriptTags(): Target {
  const { declarations } = builtInProfile("2026-10");
  return {
    isText: true,
    seeds: seedsMatching(/\.fos$/),
    words: ["=>", "[]", "Rename", "Remove", "Virtual", "Component", "Max = 1"],
    run({ name, bytes }) {
      const faults: TagFault[] = [];
      const declared = readScriptTags([new SourceText(name, bytes)], faults);
      layOutAll(buildSchema(declarations, declared, faults));
      return faults;
    },
  };
}

/** An input is named by its property. What encodes must decode. */
export async function value(): Promise<Target> {
  const projectOf = await openProjects();
  const properties = new Map(
    ["", "/schema/"]
      .flatMap((input) => [...schemaOf(projectOf(input)).types.values()])
      .flatMap(({ properties }) => [...properties]),
  );
  const lines = new Set(
    seedsMatching(/\.fo(item|cr|pro|loc|map)$/)
      .flatMap(({ bytes }) => new TextDecoder().decode(bytes).split("\n")),
  );
  const seeds = [...lines].map((line) => line.split(" = "))
    .filter(([name, text]) => properties.has(name) && text)
    .map(([name, text]) => ({ name, bytes: bytesOf(text) }));
  let symbols: Symbols, encoded = 0;
  return {
    isText: true,
    seeds,
    run({ name, bytes }) {
      // A table keeps every symbol that it has met.
      if (encoded++ % 10_000 === 0) symbols = new Symbols();
      const property = properties.get(name)!;
      const stored = new ValueEncoder(symbols)
        .encode(property, symbols.ofBytes(bytes)).bytes;
      mustAccept(() => valueToText(property, stored, noName));
      return [];
    },
  };
}

/** Reads each blob of a baked file with the schema that it was baked for. */
async function bakedTarget(
  files: RegExp,
  read: (bytes: Uint8Array, side: Side) => { type: string; blob: Uint8Array }[],
): Promise<Target> {
  const projectOf = await openProjects();
  const seeds = seedsMatching(files);
  const sideOf = (name: string) => name.split("-").at(-1) as Side;
  const readers = new Map(seeds.flatMap(({ name }) =>
    Array.from(
      schemaOf(projectOf(name)).types,
      ([key, type]) => [name + key, new PropertyReader(type, sideOf(name))],
    )
  ));
  return {
    seeds,
    run({ name, bytes }) {
      for (const { type, blob } of read(bytes, sideOf(name))) {
        readers.get(name + type)?.read(blob, noName);
      }
      return [];
    },
  };
}

export function bakedPack(): Promise<Target> {
  return bakedTarget(
    /\.fopro-bin-/,
    (bytes) => readPrototypePack(bytes).prototypes,
  );
}

export function bakedMap(): Promise<Target> {
  return bakedTarget(/\.fomap-bin-/, (bytes, side) => {
    const { critters, items } = readBakedMap(bytes, side as "server");
    return [
      ...critters.map(({ blob }) => ({ type: "Critter", blob })),
      ...items.map(({ blob }) => ({ type: "Item", blob })),
    ];
  });
}
