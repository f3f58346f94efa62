/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
/// <reference lib="dom" />
// A sprite's frame, standing on its cell.
import { useLayoutEffect, useMemo, useRef } from "npm:preact@11.3.0/hooks";
import type { Sprite } from "../../../baked/sprite.ts";
import { timingOf } from "../../../sprites/timing.ts";
import {
  type Box,
  boxAround,
  cellBoxAt,
  type Geometry,
  outlineOf,
  type Point,
} from "../../geometry.ts";
import { frameAt, framesOf, posesOf } from "../../playback.ts";
import type { Slot } from "../../site.ts";
import { useSprite } from "../data.ts";
import { useSite } from "../hooks.ts";
import { useClock } from "./clock.ts";
import { imageOf } from "./pixels.ts";

/** The direction that faces the viewer. */
const FRONT = 2;
const MARGIN = 2;
const THUMBNAIL = { width: 144, height: 116, mostZoom: 3 };

/** Room for the cell and for each of these boxes. */
export function roomFor(geometry: Geometry, boxes: Box[]): Box {
  const cell = cellBoxAt(geometry, { x: 0, y: 0 });
  const { x, y, width, height } = boxAround([cell, ...boxes]);
  return {
    x: x - MARGIN,
    y: y - MARGIN,
    width: width + MARGIN * 2,
    height: height + MARGIN * 2,
  };
}

/** The zoom at which a box fits a size: a whole number, unless it must shrink. */
export function zoomToFit(
  box: Box,
  { width, height, mostZoom }: typeof THUMBNAIL,
): number {
  const zoom = Math.min(width / box.width, height / box.height, mostZoom);
  return zoom < 1 ? zoom : Math.floor(zoom);
}

interface StageProps {
  room: Box;
  zoom: number;
  /** Where `image` goes. */
  at?: Point;
  image?: ImageData;
  /** The points that the frames' motion passes. */
  trail?: Point[];
  isFlipped?: boolean;
}

export function Stage({ room, zoom, at, image, trail, isFlipped }: StageProps) {
  const { geometry } = useSite();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (image) canvas.current!.getContext("2d")!.putImageData(image, 0, 0);
  }, [image]);
  const pointsOf = (points: Point[]) =>
    points.map(({ x, y }) => `${x},${y}`).join(" ");
  const px = (length: number) => `${length * zoom}px`;
  return (
    <div
      class={`stage${isFlipped ? " flipped" : ""}${zoom < 1 ? " shrunk" : ""}`}
      style={{ width: px(room.width), height: px(room.height) }}
    >
      <svg
        viewBox={`${room.x} ${room.y} ${room.width} ${room.height}`}
        aria-hidden="true"
      >
        <polygon points={pointsOf(outlineOf(geometry))} />
        {trail && <polyline points={pointsOf([{ x: 0, y: 0 }, ...trail])} />}
      </svg>
      {image && at && (
        <canvas
          ref={canvas}
          width={image.width}
          height={image.height}
          style={{
            left: px(at.x - room.x),
            top: px(at.y - room.y),
            width: px(image.width),
            height: px(image.height),
          }}
        />
      )}
    </div>
  );
}

/** A sprite that plays in a small square. */
export function Preview({ sprite }: { sprite: Sprite }) {
  const { geometry } = useSite();
  const poses = useMemo(() => posesOf(framesOf(sprite, FRONT), false), [
    sprite,
  ]);
  const room = useMemo(() => roomFor(geometry, poses), [poses]);
  const timing = timingOf(sprite);
  const isCalm = matchMedia("(prefers-reduced-motion)").matches;
  const pose = poses[frameAt(timing, useClock([timing], !isCalm))];
  const image = useMemo(() => imageOf(pose.frame), [pose]);
  return (
    <Stage
      room={room}
      zoom={zoomToFit(room, THUMBNAIL)}
      at={pose}
      image={image}
    />
  );
}

export function Thumbnail({ slot, caption }: { slot: Slot; caption?: string }) {
  const sprite = useSprite(slot);
  return (
    <figure>
      <div class="thumbnail">{sprite && <Preview sprite={sprite} />}</div>
      {caption && <figcaption>{caption}</figcaption>}
    </figure>
  );
}
