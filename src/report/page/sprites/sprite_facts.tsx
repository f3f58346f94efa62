/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
// A sprite's size, frames and timing, in print.
import type { Sprite, SpriteFrame } from "../../../baked/sprite.ts";
import { count } from "../../../diagnostics/wording.ts";
import { timingOf } from "../../../sprites/timing.ts";
import { cadenceOf, framesOf } from "../../playback.ts";
import { Facts } from "../widgets.tsx";

function sizeOf({ directions }: Sprite): string {
  const frames = directions.flatMap(({ frames }) => frames);
  const most = (side: "width" | "height") =>
    frames.reduce((most, frame) => Math.max(most, frame[side]), 0);
  return `${most("width")}×${most("height")}`;
}

export function briefOf(sprite: Sprite): string {
  const { frameCount } = timingOf(sprite), { length } = sprite.directions;
  return [
    sizeOf(sprite),
    frameCount > 1 && count(frameCount, "frame"),
    length > 1 && `${length} dirs`,
  ].filter(Boolean).join(" · ");
}

function describeFrame(frame: SpriteFrame): [string, string][] {
  const { width, height, offsetX, offsetY, nextX, nextY, sharedWith } = frame;
  const shared = sharedWith === undefined ? "" : `, repeats ${sharedWith}`;
  return [
    ["This frame", `${width}×${height}${shared}`],
    ["Offset", `${offsetX} ${offsetY}`],
    ["Motion", `${nextX} ${nextY}`],
  ];
}

export function SpriteFacts({ sprite, direction, frame }: {
  sprite: Sprite;
  direction: number;
  frame: number;
}) {
  const timing = timingOf(sprite), cadence = cadenceOf(timing);
  const shown = framesOf(sprite, direction)[frame];
  return (
    <Facts
      rows={[
        ["Size", sizeOf(sprite), "The greatest width and height of its frames"],
        ["Frames", timing.frameCount],
        ["Directions", sprite.directions.length],
        ["Cadence", cadence ? `${cadence} ms a frame` : "Still"],
        ["Duration", `${timing.durationMs} ms`],
        ...shown ? describeFrame(shown) : [],
      ]}
    />
  );
}
