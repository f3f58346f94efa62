// Files whose meaning shows only in a check of the whole project on disk.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { check } from "../../../src/check/check.ts";
import { bytesOf, ROOT } from "../../../tests/support/projects.ts";
import { mutateJson } from "../containers.ts";
import { type Input, seedsMatching, type Target } from "../target.ts";

/** What could be a path out of the project. The fuzzer reads only its own files. */
const LEADS_OUTSIDE = /\.\.|(?<![\w*?])[/\\]|\$ENV\{\w/;
const MOST_PACKS = 200;
const NAMES_PATHS = /\.(fomain|json|ini)$/;

const SETTINGS = `Baking.ProtoFileExtensions = +fomap "foitem" focr foloc
BakeOutput = Out$FILE{fobake.json}$ENV{}
[ResourcePack]
Name = All
InputDirs = Art Maps Items Critters Scripts
InputFiles = Packs/extra.zip
IncludePatterns = **/*.fo* art/**.png ?*
ExcludePatterns = **/_*
ServerOnly = 0
Bakers = Metadata AngelScript Image RawCopy Proto Map
`;

const CONFIGURATION = {
  engine: "2026-08",
  geometry: "hexagonal",
  rules: { "map-format.rule.bounds": "warning" },
  ignore: ["Maps/h*", "**/*.{tga,bak}"],
  sets: {
    maps: { prototypes: "Map" },
    stems: { fileStems: "Items/*.foitem" },
    keys: { json: "fobake.json" },
    functions: { scriptFunctions: "Scripts/*.fos" },
  },
  references: [{
    properties: ["Item.*Script", "Critter.*"],
    set: "functions",
    allow: ["a"],
    every: 2,
    prefix: "O",
    exceptProtos: ["guard"],
    severity: "note",
  }],
};

/** Lays each input over a copy of the project that its name starts with. */
function projectTarget(scratch: string, seeds: Input[]): Target {
  const copied = new Set<string>();
  return {
    isText: true,
    seeds,
    async run({ name, bytes }) {
      const text = new TextDecoder().decode(bytes).replaceAll("\\u0000", "0");
      if (NAMES_PATHS.test(name) && LEADS_OUTSIDE.test(text)) return [];
      // Thousands of packs are that much honest work, and would count as slow.
      if (text.split("[ResourcePack]").length > MOST_PACKS) return [];
      const [project] = /^(examples|tests\/cases\/[^/]+)\/[^/]+/.exec(name)!;
      const root = join(scratch, project), location = join(scratch, name);
      if (!copied.has(root)) {
        cpSync(join(ROOT, project), root, { recursive: true });
        copied.add(root);
      }
      Deno.writeFileSync(location, bytes);
      try {
        return (await check([root], { notes: true })).diagnostics;
      } finally {
        Deno.copyFileSync(join(ROOT, name), location);
      }
    },
  };
}

export function fomain(scratch: string): Target {
  const name = "examples/outpost/Outpost.fomain";
  return projectTarget(scratch, [
    ...seedsMatching(/^examples\/outpost\/.*\.fomain$/),
    { name, bytes: bytesOf(SETTINGS) },
  ]);
}

export function configuration(scratch: string): Target {
  const bytes = bytesOf(JSON.stringify(CONFIGURATION, undefined, 1));
  return {
    ...projectTarget(scratch, [{
      name: "examples/outpost/fobake.json",
      bytes,
    }]),
    mutateWithin: mutateJson,
    words: ["null", "[]", "{}", "**", "{a,b}", "[a-", "+(a|", "!"],
  };
}

export function skookumProject(scratch: string): Target {
  return projectTarget(
    scratch,
    seedsMatching(/(object-ids\/[^/]+|skookum)\/.*\.(sk[^./]*|ini)$/),
  );
}
