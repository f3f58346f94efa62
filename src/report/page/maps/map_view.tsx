/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
import {
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "npm:preact@11.3.0/hooks";
import type { PlacementChanges } from "../../change.ts";
import { boxAround, cellBoxAt, centreOf, type Point } from "../../geometry.ts";
import type {
  LinkedFinding,
  MapEntry,
  ScenePlacement,
  Site,
} from "../../site.ts";
import { loadDocument, useLoaded } from "../data.ts";
import { useSite, useSize } from "../hooks.ts";
import { amend, type Query } from "../route.ts";
import { Action, Notice, Zoom } from "../widgets.tsx";
import {
  type Camera,
  cameraIn,
  cameraOver,
  queryOf,
  zoomed,
} from "./camera.ts";
import { type Layer, LAYERS, parseLayers, switchLayer } from "./layers.ts";
import { MapCanvas } from "./map_canvas.tsx";
import { MapPanel, PlacementPanel } from "./map_panel.tsx";
import { cornersOf } from "./painter.ts";
import { Pins, pinsOf } from "./pins.tsx";
import { loadWorld, placementsAt, whereIs, type World } from "./world.ts";

/** Browsers refuse to change the address as often as a drag would. */
const SETTLE_MS = 250;

interface Loaded {
  entry: MapEntry;
  world: World;
  findings: LinkedFinding[];
  changes?: PlacementChanges;
}

async function load(entry: MapEntry, site: Site): Promise<Loaded> {
  const [world, findings, changes] = await Promise.all([
    loadWorld(entry, site),
    loadDocument("findings"),
    loadDocument("changes"),
  ]);
  return {
    entry,
    world,
    findings: findings.filter(({ map }) => map === entry.name),
    changes: changes.find(({ kind, path }) =>
      kind === "map" && path.endsWith(`/${entry.name}`)
    )?.placements,
  };
}

function Layers({ layers }: { layers: Set<Layer> }) {
  return (
    <span class="group" role="group" aria-label="Layers">
      {(Object.keys(LAYERS) as Layer[]).map((layer) => {
        const { label, shortcut, colour } = LAYERS[layer];
        const onUse = () => amend({ layers: switchLayer(layers, layer) });
        return (
          <Action
            key={layer}
            {...{ label, shortcut, onUse }}
            isOn={layers.has(layer)}
          >
            {colour && <i class="dot" style={{ background: colour }} />}
            {label}
          </Action>
        );
      })}
    </span>
  );
}

function Viewer({ query, ...loaded }: Loaded & { query: Query }) {
  const { world, findings, changes } = loaded;
  const viewport = useRef<HTMLDivElement>(null);
  const size = useSize(viewport);
  const [camera, setCamera] = useState<Camera>();
  const [others, setOthers] = useState<ScenePlacement[]>([]);
  const layers = useMemo(() => parseLayers(query.layers), [query.layers]);
  const pins = useMemo(() => pinsOf(world, findings, changes), [world]);
  const placement = world.byId.get(query.id!), cell = whereIs(world, query.id);
  const selected = useMemo(
    () => cell === undefined ? [] : placement!.footprint ?? [cell],
    [placement],
  );

  const overview = () => {
    const marks = world.pieces.length > 0 ? pins : cornersOf(world);
    const boxes = [
      ...world.pieces,
      ...marks.map((at) => cellBoxAt(world.grid, at)),
    ];
    return cameraOver(
      boxAround(boxes),
      size,
    );
  };
  // The address leads when it is new: on arriving, and on following a link.
  const written = useRef<string>(undefined);
  const addressed = [query.x, query.y, query.zoom].join();
  useLayoutEffect(() => {
    if (size.width === 0 || addressed === written.current) return;
    const zoom = Math.max(camera?.zoom ?? 1, 1);
    setCamera(
      cameraIn(query) ??
        (cell === undefined
          ? overview()
          : { ...centreOf(world.grid, cell), zoom }),
    );
  }, [size.width > 0, addressed, query.x === undefined && cell]);
  const writeAddress = (changes: Query = {}) => {
    const { x, y, zoom } = queryOf(camera!);
    written.current = [x, y, zoom].join();
    amend({ ...changes, x, y, zoom });
  };
  useEffect(() => {
    const timer = camera && setTimeout(writeAddress, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [camera]);

  const onMove = (move: (camera: Camera) => Camera) =>
    setCamera((camera) => move(camera!));
  const onPick = (point: Point) => {
    const found = placementsAt(world, point, layers);
    setOthers(found);
    writeAddress({ id: found[0]?.id });
  };
  // Left as it is while only the camera moves.
  const panel = useMemo(
    () =>
      placement
        ? (
          <PlacementPanel
            {...loaded}
            {...{ query, placement }}
            others={others.includes(placement) ? others : []}
          />
        )
        : <MapPanel {...loaded} query={query} />,
    [placement, others, query.layers, query.q],
  );
  return (
    <main class="beside">
      <div class="column">
        <div class="tools">
          <Zoom
            zoom={camera?.zoom ?? 1}
            onStep={(steps) => onMove((camera) => zoomed(camera, steps))}
            onFit={() => setCamera(overview())}
          />
          <Layers layers={layers} />
        </div>
        <div class="viewport" ref={viewport}>
          {camera && (
            <>
              <MapCanvas
                {...{ world, layers, size, camera, selected, onMove, onPick }}
              />
              <Pins {...{ pins, camera, size }} />
            </>
          )}
        </div>
      </div>
      <aside>{panel}</aside>
    </main>
  );
}

export function MapView({ query }: { query: Query }) {
  const site = useSite();
  const entry = site.maps.find(({ name }) => name === query.name);
  const loaded = useLoaded(entry, () => entry && load(entry, site));
  if (!entry) return <Notice>This report has no map {query.name}</Notice>;
  return loaded
    ? <Viewer {...loaded} query={query} />
    : <Notice>Loading {entry.name}…</Notice>;
}
