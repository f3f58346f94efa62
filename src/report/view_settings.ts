// The settings of a project that decide how its client draws.
import { join } from "node:path";
import { readOptional } from "../project/disk.ts";
import type { Project } from "../project/project.ts";
import { scrollBlockSizeOf } from "../runtime/scroll_block.ts";
import { parseDecimal } from "../syntax/numbers.ts";
import type { Geometry } from "./geometry.ts";

export interface ViewSettings {
  geometry: Geometry;
  hitValue: number;
  roofElevation: number;
  /** How many pixels a unit of elevation lifts a sprite. */
  liftPerUnit: number;
  scrollBlockSize?: number;
}

/** A cell that is smaller has no outline to speak of. */
const LEAST_CELL_SIDE = 4;

/** The defaults are the engine's. */
export function viewSettingsOf(
  { root, settings, directionCount }: Project,
): ViewSettings {
  const cmakeLists = new TextDecoder().decode(
    readOptional(join(root, "CMakeLists.txt")),
  );
  const setting = (name: string) => parseDecimal(settings.get(name) ?? "");
  // The client is compiled with these; the `.fomain` only repeats them.
  const option = (name: string) =>
    parseDecimal(
      new RegExp(`^[^#\\n]*\\b${name}\\s+"?([\\d.]+)`, "m").exec(cmakeLists)
        ?.[1] ?? "",
    );
  const width = option("FO_MAP_HEX_WIDTH") ?? setting("Geometry.MapHexWidth") ??
    32;
  const height = option("FO_MAP_HEX_HEIGHT") ??
    setting("Geometry.MapHexHeight") ?? 16;
  const angle = option("FO_MAP_CAMERA_ANGLE") ??
    setting("Geometry.MapCameraAngle") ?? 25.6589;
  return {
    geometry: {
      directionCount,
      cellWidth: Math.max(width, LEAST_CELL_SIDE),
      cellHeight: Math.max(height, LEAST_CELL_SIDE),
    },
    hitValue: setting("Render.SpriteHitValue") ?? 127,
    roofElevation: setting("Geometry.MapRoofElevation") ?? 98,
    liftPerUnit: Math.cos(angle * Math.PI / 180),
    scrollBlockSize: scrollBlockSizeOf(settings),
  };
}
