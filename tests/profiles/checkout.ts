// A stand-in for an engine checkout: the tags of 2026-08 and what probes look for.
import { join } from "node:path";
import { bake } from "../../mod.ts";
import { readBakedMap } from "../../src/baked/map.ts";
import { readPrototypePack } from "../../src/baked/prototype_pack.ts";
import { builtInProfile } from "../../src/schema/profile.ts";
import { type Folder, outpostWith } from "../support/projects.ts";

type Files = Record<string, string>;

export const HASH_HEADER =
  "ThirdParty/unordered_dense/include/ankerl/unordered_dense.h";

export function engineHeader(): string {
  const { entities, enums, valueTypes, properties, migrations } =
    builtInProfile("2026-08").declarations;
  return [
    ...entities.map(({ name, hasPrototypes }) =>
      `///@ ExportEntity ${name} ${hasPrototypes ? "HasProtos" : ""}`
    ),
    ...enums.map(({ name, size, entries }) =>
      `///@ ExportEnum\nenum class ${name} : uint${size * 8}_t\n{\n${
        Object.entries(entries).map((entry) => entry.join(" = ")).join(",\n")
      }\n};`
    ),
    ...valueTypes.map(({ name, fields }) =>
      `///@ ExportValueType Layout = ${
        Object.entries(fields).map(([field, type]) => `${type}-${field}`).join(
          "+",
        )
      }\nstruct ${name} {};`
    ),
    ...properties.map(({ owner, scope, flags, type, name }) =>
      `class ${owner}Properties {\n///@ ExportProperty ${scope} ${
        flags.join(" ")
      }
      FO_ENTITY_PROPERTY(${
        type.replace(/(.*)\[\]/, "vector<$1>")
      }, ${name});\n};`
    ),
    ...migrations.map(({ kind, owner, from, to }) =>
      `///@ MigrationRule ${kind} ${owner} ${from} ${to}`
    ),
  ].join("\n");
}

/** The example, with a checkout of 2026-08 over which `engine` is laid. */
export function outpostOn(engine: Files, game: Files = {}): Folder {
  const checkout = {
    "Source/Common/EntityProperties.h": engineHeader(),
    "Source/Common/SpriteResource.h": "SPRITE_RESOURCE_VERSION = 2;",
    "Source/Tools/MapBaker.cpp": "proto->GetStatic()",
    "Source/Tools/ProtoBaker.cpp": "unordered_map<hstring, map<hstring",
    [HASH_HEADER]: "#define ANKERL_UNORDERED_DENSE_VERSION_MINOR 8",
    ...engine,
  };
  const files = Object.entries(checkout).map((
    [path, text],
  ) => [`Engine/${path}`, text]);
  return outpostWith({ ...Object.fromEntries(files), ...game });
}

/** Bakes a project into its own output folder, and reads from there. */
export async function baked({ root }: Folder, engine?: string) {
  const { diagnostics } = await bake(root, { engine });
  const bytes = (path: string) => Deno.readFileSync(join(root, "Baking", path));
  return {
    errors: diagnostics.filter(({ severity }) => severity === "error"),
    bytes,
    map: (name: string, side: "server" | "client") =>
      readBakedMap(bytes(`Maps/${name}.fomap-bin-${side}`), side),
    pack: (side: string) =>
      readPrototypePack(bytes(`Protos/Protos.fopro-bin-${side}`)),
  };
}
