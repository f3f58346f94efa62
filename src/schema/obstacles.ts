// What an engine may do that fobake does not: where one applies, no bytes are guessed.
import { isOptionOn, PROBED, type ReadEngineFile } from "./probes.ts";

export interface Obstacle {
  /** The bakers whose packs are refused. */
  bakers: string[];
  /** Follows "Cannot bake the pack X:" and "Not checked: …, because". */
  reason: string;
  /** Their sources mean something else too, so that findings would be false. */
  hidesSources: boolean;
}

const CONTENT = ["Proto", "Map"];
const SAME_HASH = /VERSION_MINOR 8\b|Preserve the 4\.8\.1 hash/;

/** @param cmake The text of the game's CMake files. */
export function probeObstacles(
  read: ReadEngineFile,
  cmake: string,
): Obstacle[] {
  const found: Obstacle[] = [];
  const add = (bakers: string[], reason: string, hidesSources = false) =>
    found.push({ bakers, reason, hidesSources });
  const has = (path: string, token: RegExp) => token.test(read(path) ?? "");
  const constant = (path: string, name: string) =>
    new RegExp(String.raw`${name}\s*[={]\s*(\d+)`).exec(read(path) ?? "")?.[1];

  const decisive = {
    [PROBED.protoBaker]: CONTENT,
    [PROBED.mapBaker]: ["Map"],
    [PROBED.hash]: CONTENT,
    [PROBED.spriteResource]: ["Image"],
  };
  for (const [path, bakers] of Object.entries(decisive)) {
    if (read(path) !== undefined) continue;
    add(bakers, `the checkout has no ${path}, which tells its format`);
  }

  if (read(PROBED.hash) !== undefined && !has(PROBED.hash, SAME_HASH)) {
    add(CONTENT, "the engine may hash strings in another way");
  }
  const mapVersion = constant(PROBED.mapLoader, "BAKED_MAP_FILE_VERSION");
  if (mapVersion !== undefined && mapVersion !== "1") {
    add(["Map"], `the engine's baked maps are of version ${mapVersion}`);
  }
  // Reading the options first spares most games the engine's largest script.
  if (
    isOptionOn(cmake, "FO_MAP_WIDE_COORDS") && has(PROBED.codegen, /mcoord/)
  ) {
    add(CONTENT, "FO_MAP_WIDE_COORDS makes map coordinates 32 bits wide", true);
  }
  if (isOptionOn(cmake, "FO_MANAGED_SCRIPTING")) {
    add(CONTENT, "fobake does not read the properties of C# scripts", true);
  }

  const container = constant(PROBED.spriteResource, "SPRITE_RESOURCE_VERSION");
  if (read(PROBED.spriteResource) !== undefined && container !== "2") {
    const version = container ? `version ${container}` : "an unknown version";
    add(["Image"], `the engine's sprite container is of ${version}`);
  }
  if (has(PROBED.animationInfo, /DirectionFrameCounts/)) {
    add(["Image"], "the engine's sprite index is of version 2");
  }
  if (has(PROBED.imageRecipe, /HexDir/)) {
    add(["Image"], "the engine has a later FOFRM grammar", true);
  }
  return found;
}
