/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
// The findings and changes of a map, each pinned to its cell.
import { type Cell, cellAt } from "../../../maps/cell.ts";
import type { PlacementChanges } from "../../change.ts";
import { centreOf, type Point } from "../../geometry.ts";
import type { LinkedFinding } from "../../site.ts";
import { amend } from "../route.ts";
import type { Camera } from "./camera.ts";
import { whereIs, type World } from "./world.ts";

/** More than this in one view would hide the map, and slow it. */
const MOST_SHOWN = 300;
const SIGNS: Record<string, string> = {
  error: "!",
  warning: "!",
  note: "i",
  added: "+",
  removed: "−",
  left: "○",
  moved: "→",
  changed: "~",
};

export interface Pin extends Point {
  kind: string;
  label: string;
  /** The placement that it selects. */
  id?: string;
}

export function pinsOf(
  world: World,
  findings: LinkedFinding[],
  changes?: PlacementChanges,
): Pin[] {
  const pins: Pin[] = [];
  const pin = (
    cell: Cell | undefined,
    kind: string,
    label: string,
    id?: string,
  ) => {
    if (cell !== undefined) {
      pins.push({ ...centreOf(world.grid, cell), kind, label, id });
    }
  };
  for (const [how, list] of Object.entries(changes ?? {})) {
    for (const { id, prototype, hex, from } of list) {
      if (from) {
        pin(cellAt(...from), "left", `${prototype} #${id} was here`, id);
      }
      const now = how === "removed" ? undefined : id;
      pin(
        hex ? cellAt(...hex) : whereIs(world, now),
        how,
        `${prototype} #${id} ${how}`,
        now,
      );
    }
  }
  for (const { placement, severity, message } of findings) {
    pin(
      whereIs(world, placement),
      severity,
      `${severity}: ${message}`,
      placement,
    );
  }
  return pins;
}

export function Pins({ pins, camera, size }: {
  pins: Pin[];
  camera: Camera;
  size: { width: number; height: number };
}) {
  const placed = pins.map((pin, key) => ({
    ...pin,
    key,
    x: (pin.x - camera.x) * camera.zoom + size.width / 2,
    y: (pin.y - camera.y) * camera.zoom + size.height / 2,
  })).filter(({ x, y }) =>
    x >= 0 && y >= 0 && x < size.width && y < size.height
  );
  return (
    <>
      {placed.slice(0, MOST_SHOWN).map(({ key, kind, label, id, x, y }) => (
        <button
          key={key}
          type="button"
          class={`pin ${kind}`}
          title={label}
          aria-label={label}
          tabIndex={-1}
          style={{ translate: `${x}px ${y}px` }}
          onClick={() => amend({ id })}
        >
          {SIGNS[kind]}
        </button>
      ))}
    </>
  );
}
