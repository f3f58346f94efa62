// What a view that plays sprites shows at each moment.
import { useMemo } from "npm:preact@11.3.0/hooks";
import type { Sprite } from "../../../baked/sprite.ts";
import { timingOf } from "../../../sprites/timing.ts";
import { cadenceOf, frameAt, type Pose, posesOf } from "../../playback.ts";
import { indexIn, type Query } from "../route.ts";
import { useClock } from "./clock.ts";

export interface Player {
  query: Query;
  /** Of each sprite: its poses by direction, and the frame that it is at. */
  tracks: { poses: Pose[][]; frame: number }[];
  frameCount: number;
  directionCount: number;
  /** Absent if all are shown. */
  direction?: number;
  canPlay: boolean;
  isPlaying: boolean;
}

/** Plays sprites together, each at its own cadence, unless the address holds a frame. */
export function usePlayer(sprites: Sprite[], query: Query): Player {
  const timings = sprites.map(timingOf);
  const frameCount = Math.max(...timings.map(({ frameCount }) => frameCount));
  const directionCount = Math.max(
    ...sprites.map(({ directions }) => directions.length),
  );
  const held = indexIn(query.frame, frameCount);
  const canPlay = timings.some((timing) => cadenceOf(timing) > 0);
  const isPlaying = canPlay && held === undefined;
  const elapsed = useClock(timings, isPlaying);
  const poses = useMemo(
    () =>
      sprites.map(({ directions }) =>
        directions.map(({ frames }) => posesOf(frames, query.motion !== "off"))
      ),
    [query.motion, ...sprites],
  );
  const tracks = timings.map((timing, at) => ({
    poses: poses[at],
    frame: held ?? frameAt(timing, elapsed),
  }));
  const direction = indexIn(query.dir, directionCount);
  return {
    query,
    tracks,
    frameCount,
    directionCount,
    direction,
    canPlay,
    isPlaying,
  };
}
