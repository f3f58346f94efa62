/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
// The controls of a view that plays sprites, and what they choose.
import type { ComponentChildren } from "npm:preact@11.3.0";
import { useMemo } from "npm:preact@11.3.0/hooks";
import type { Sprite } from "../../../baked/sprite.ts";
import { timingOf } from "../../../sprites/timing.ts";
import { type Box, directionNames } from "../../geometry.ts";
import { cadenceOf, frameAt, type Pose, posesOf } from "../../playback.ts";
import { useKeys, useSite } from "../hooks.ts";
import { amend, indexIn, numberIn, type Query } from "../route.ts";
import { Action, Zoom } from "../widgets.tsx";
import { useClock } from "./clock.ts";
import { imageOf, maskedImageOf } from "./pixels.ts";
import { Stage } from "./stage.tsx";

const GROUNDS = ["chequered", "dark", "light"];
const MOST_ZOOM = 32;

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

export function zoomIn(query: Query): number | undefined {
  const zoom = numberIn(query.zoom);
  return zoom && Math.min(Math.max(Math.round(zoom), 1), MOST_ZOOM);
}

export function GroundChoice({ query }: { query: Query }) {
  const chosen = Math.max(GROUNDS.indexOf(query.ground!), 0);
  useKeys({
    g: () => amend({ ground: GROUNDS[(chosen + 1) % GROUNDS.length] }),
  });
  return (
    <span class="group" role="group" aria-label="Ground" title="Ground (g)">
      {GROUNDS.map((ground, at) => (
        <button
          key={ground}
          type="button"
          aria-label={`${ground} ground`}
          aria-pressed={at === chosen}
          onClick={() => amend({ ground })}
        >
          <i class="swatch" data-ground={ground} />
        </button>
      ))}
    </span>
  );
}

/** A switch that is off unless the address says otherwise. */
export function Switch({ label, shortcut, name, query }: {
  label: string;
  shortcut: string;
  name: string;
  query: Query;
}) {
  const isOn = query[name] === "on";
  const onUse = () => amend({ [name]: isOn ? undefined : "on" });
  return <Action {...{ label, shortcut, isOn, onUse }} />;
}

function Directions({ player }: { player: Player }) {
  const { direction, directionCount } = player;
  const choices = [undefined, ...directionNames(directionCount).keys()];
  const choose = (choice?: number) => amend({ dir: choice?.toString() });
  const turn = (by: number) =>
    choose(choices.at((choices.indexOf(direction) + by) % choices.length));
  useKeys({ d: () => turn(1), D: () => turn(-1) });
  return (
    <span
      class="group"
      role="group"
      aria-label="Direction"
      title="Direction (d)"
    >
      {choices.map((choice) => (
        <button
          key={choice}
          type="button"
          aria-pressed={choice === direction}
          onClick={() => choose(choice)}
        >
          {choice === undefined
            ? "All"
            : directionNames(directionCount)[choice]}
        </button>
      ))}
    </span>
  );
}

export function Controls({ player, zoom, children }: {
  player: Player;
  zoom: number;
  children?: ComponentChildren;
}) {
  const { query, frameCount, isPlaying } = player;
  const { frame } = player.tracks.at(-1)!;
  const hold = (at: number) =>
    amend({ frame: `${(at + frameCount) % frameCount}` });
  const moves = query.motion !== "off";
  return (
    <div class="tools">
      {frameCount > 1 && (
        <span class="group">
          <Action
            label="Previous frame"
            shortcut="ArrowLeft"
            onUse={() => hold(frame - 1)}
          >
            ‹
          </Action>
          {player.canPlay && (
            <Action
              label={isPlaying ? "Pause" : "Play"}
              shortcut=" "
              onUse={() =>
                isPlaying ? hold(frame) : amend({ frame: undefined })}
            />
          )}
          <Action
            label="Next frame"
            shortcut="ArrowRight"
            onUse={() => hold(frame + 1)}
          >
            ›
          </Action>
          <output aria-label="Frame" aria-live="off">{frame}</output>
        </span>
      )}
      {player.directionCount > 1 && <Directions player={player} />}
      <Zoom
        zoom={zoom}
        onStep={(by) =>
          amend({ zoom: `${Math.max(Math.floor(zoom) + by, 1)}` })}
        onFit={() => amend({ zoom: undefined })}
      />
      <GroundChoice query={query} />
      <span class="group">
        <Switch label="Hit mask" shortcut="h" name="mask" query={query} />
        <Action
          label="Motion"
          shortcut="o"
          isOn={moves}
          onUse={() => amend({ motion: moves ? "off" : undefined })}
        />
        {children}
      </span>
    </div>
  );
}

/** A direction's caption: `2 SE`. */
export function captionOf(direction: number, directionCount: number): string {
  return directionCount > 1
    ? `${direction} ${directionNames(directionCount)[direction]}`
    : "";
}

export function Figure({ caption, poses = [], frame, query, ...stage }: {
  caption: string;
  poses?: Pose[];
  frame: number;
  query: Query;
  room: Box;
  zoom: number;
  isFlipped?: boolean;
}) {
  const { hitValue } = useSite();
  const pose = poses.at(frame), isMasked = query.mask === "on";
  const image = useMemo(
    () =>
      pose &&
      (isMasked ? maskedImageOf(pose.frame, hitValue) : imageOf(pose.frame)),
    [pose, isMasked],
  );
  const trail = poses.map(({ travel }) => travel);
  return (
    <figure>
      <Stage {...stage} at={pose} image={image} trail={trail} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
