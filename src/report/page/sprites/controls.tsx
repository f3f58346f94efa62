/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
// The controls of a view that plays sprites.
import type { ComponentChildren } from "npm:preact@11.3.0";
import { directionNames } from "../../geometry.ts";
import { useKeys } from "../hooks.ts";
import { amend, numberIn, type Query } from "../route.ts";
import { Action, Zoom } from "../widgets.tsx";
import type { Player } from "./player.ts";

const GROUNDS = ["chequered", "dark", "light"];
const MOST_ZOOM = 32;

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
