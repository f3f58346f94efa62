// How an engine's sources show which formats it writes. The differences arrived
// one at a time, so each has a probe of its own and no version number decides.
import type { Features } from "./features.ts";

/** The text of a file of the checkout; `undefined` if there is none. */
export type ReadEngineFile = (path: string) => string | undefined;

/** The files that probes read, by their paths in the checkout. */
export const PROBED = {
  mapBaker: "Source/Tools/MapBaker.cpp",
  protoBaker: "Source/Tools/ProtoBaker.cpp",
  fofrmImporter: "Source/Tools/ImageBaker-Fofrm.h",
  imageRecipe: "Source/Tools/ImageRecipe.cpp",
  animationInfo: "Source/Common/AnimationInfo.cpp",
  common: "Source/Common/Common.h",
  engineBase: "Source/Common/EngineBase.cpp",
  entityProperties: "Source/Common/EntityProperties.h",
  mapLoader: "Source/Common/MapLoader.h",
  properties: "Source/Common/Properties.cpp",
  spriteResource: "Source/Common/SpriteResource.h",
  itemManager: "Source/Server/ItemManager.cpp",
  staticMap: "Source/Server/StaticMap.cpp",
  codegen: "BuildTools/codegen.py",
  hash: "ThirdParty/unordered_dense/include/ankerl/unordered_dense.h",
} as const;

/** A file, and what it holds or, with `lacks`, no longer holds. */
type Probe = [path: string, token: RegExp, sense?: "lacks"];

const MIGRATION_ACTION: Probe = [
  PROBED.entityProperties,
  /MigrationRule Property \w+ Rename /,
];

const PROBES: Record<keyof Features, Probe> = {
  mapHeader: [PROBED.mapBaker, /BAKED_MAP_FILE_MAGIC/],
  clientMapHasServerStrings: [PROBED.mapBaker, /client_hash_strings/],
  clientPackHasServerStrings: [PROBED.protoBaker, /extra_hash_strings/],
  sortedPrototypes: [PROBED.protoBaker, /\bmap<hstring, map<hstring/],
  ancestorAppliesOnce: [PROBED.protoBaker, /AllowRepeatedProtoParents/],
  walksLinesFromMesh: [
    PROBED.staticMap,
    /ForEachMultihexLines[^]*ForEachMultihexLines/,
  ],
  acceptsMigrationActions: MIGRATION_ACTION,
  refusesBareMigrations: MIGRATION_ACTION,
  importersAreOptions: [PROBED.fofrmImporter, /^/],
  placementChoosesClientItems: [
    PROBED.mapBaker,
    /proto->GetStatic\(\)/,
    "lacks",
  ],
  refusesUnsyncedOverrides: [PROBED.mapBaker, /ValidateItemProperties/],
  refusesSpacesInIds: [PROBED.protoBaker, /must not contain whitespace/],
  refusesBothNames: [PROBED.properties, /Duplicate persisted property/],
  clampsToRange: [PROBED.properties, /_checkMinValue/],
  customEntitiesMayPersist: [PROBED.engineBase, /ExplicitlyPersistent/],
  leavesStacksToScripts: [PROBED.itemManager, /GetStackable/, "lacks"],
};

/** The differences that a checkout has. A file that is absent shows none. */
export function probeFeatures(read: ReadEngineFile): Features {
  const entries = Object.entries(PROBES).map(([flag, [path, token, sense]]) => {
    const text = read(path);
    return [flag, text !== undefined && token.test(text) === !sense];
  });
  return Object.fromEntries(entries);
}

/** The N of the engine's `MigrationRule Version 0 0 N`, which grows as it changes. */
export function probeMarker(read: ReadEngineFile): number | undefined {
  const match = /MigrationRule Version 0 0 (\d+)/
    .exec(read(PROBED.common) ?? "");
  return match ? Number(match[1]) : undefined;
}

/** Whether a game's CMake files or presets turn an option on. */
export function isOptionOn(cmake: string, option: string): boolean {
  const on = String.raw`${option}"?[\s:=]+"?(?:ON|TRUE|YES|1)\b`;
  return new RegExp(String.raw`^[^#\n]*${on}`, "im").test(cmake);
}
