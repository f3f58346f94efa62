/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
// The frame of a view that plays sprites: controls, stages and a side panel.
import type { ComponentChildren } from "npm:preact@11.3.0";
import { useRef } from "npm:preact@11.3.0/hooks";
import type { Box } from "../../geometry.ts";
import { useSize } from "../hooks.ts";
import { Controls, zoomIn } from "./controls.tsx";
import type { Player } from "./player.ts";
import { zoomToFit } from "./stage.tsx";

/** What a figure takes beyond its stage: the gap, and the caption. */
const TRIM = { width: 16, height: 44 };
const PADDING = 32;
const MOST_FITTING_ZOOM = 10;

export function Theatre(
  { player, room, groups, switches, panel, children: show }: {
    player: Player;
    /** Of one stage. */
    room: Box;
    /** How many groups of stages there are, and the columns and rows of each. */
    groups: { count: number; columns: number; rows: number };
    switches?: ComponentChildren;
    panel: ComponentChildren;
    children: (zoom: number) => ComponentChildren;
  },
) {
  const floor = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(floor);
  const layouts = Array.from({ length: groups.count }, (_, at) => at + 1)
    .filter((across) => groups.count % across === 0).reverse().map((
      across,
    ) => ({
      across,
      zoom: zoomToFit(room, {
        width: (width - PADDING) / (across * groups.columns) - TRIM.width,
        height: (height - PADDING) / (groups.count / across * groups.rows) -
          TRIM.height,
        mostZoom: MOST_FITTING_ZOOM,
      }),
    }));
  const best = layouts.reduce((a, b) => b.zoom > a.zoom ? b : a);
  // Never shrunk: sharp pixels matter more here than seeing all at once.
  const zoom = zoomIn(player.query) || Math.max(best.zoom, 1);
  return (
    <main class="beside" data-ground={player.query.ground}>
      <div class="column">
        <Controls player={player} zoom={zoom}>{switches}</Controls>
        <div class="floor" ref={floor}>
          <div style={{ gridTemplateColumns: `repeat(${best.across}, auto)` }}>
            {show(zoom)}
          </div>
        </div>
      </div>
      <aside>{panel}</aside>
    </main>
  );
}
