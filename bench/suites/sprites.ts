// Each source format to RGBA through `decodeSprite`, on generated files.
import { deepStrictEqual } from "node:assert";
import {
  drawingOf,
  rgbaOf,
  WRITERS,
} from "../../tests/sprites/writers/formats.ts";
import { decodeSample } from "../../tests/sprites/support.ts";
import { type Suite, timeWarm } from "../measure.ts";

const SIZES = [{ side: 32, repeats: 2000 }, { side: 1024, repeats: 8 }];

export default (async function* ({ runs }) {
  for (const [format, write] of Object.entries(WRITERS)) {
    for (const { side, repeats } of SIZES) {
      const drawing = drawingOf(side, side), sample = write(drawing);
      const frames = decodeSample(sample).directions.flatMap((d) => d.frames);
      deepStrictEqual(frames[0].rgba, rgbaOf(drawing, sample.isOpaque));
      const timing = await timeWarm(runs, () => {
        for (let left = repeats; left > 0; left--) decodeSample(sample);
      });
      const megabytes = repeats * frames.length * side * side * 4 / 1e6;
      yield {
        name: `${format}, ${side}x${side}, ${repeats} times`,
        ...timing,
        work: [[megabytes, "MB of RGBA"], [repeats, "files"]],
      };
    }
  }
}) satisfies Suite;
