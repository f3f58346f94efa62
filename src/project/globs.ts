// @deno-types="npm:@types/picomatch@4.0.3"
import picomatch from "npm:picomatch@4.0.7";

/** A glob of `fobake.json`, for paths from the project's folder. */
export function globPattern(glob: string): RegExp {
  return picomatch.makeRe(glob, { dot: true, windows: false });
}
