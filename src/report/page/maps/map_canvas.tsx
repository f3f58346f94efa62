/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
/// <reference lib="dom" />
// The picture of a map, and the pointer's and the keys' hold on it.
import { useLayoutEffect, useMemo, useRef } from "npm:preact@11.3.0/hooks";
import { type Cell, formatCell, isInside } from "../../../maps/cell.ts";
import { cellUnder, centreOf, type Point } from "../../geometry.ts";
import { useKeys } from "../hooks.ts";
import { type Camera, panned, zoomed } from "./camera.ts";
import type { Layer } from "./layers.ts";
import { markCells, Painter } from "./painter.ts";
import { Patches } from "./patches.ts";
import type { World } from "./world.ts";

const SELECTED = "#3d9bff";
const KEY_STEP = 64;
/** A pointer that moves less than this has clicked, not dragged. */
const CLICK_SLACK = 4;
/** Of the wheel's travel, for one step of zoom. A touchpad sends it in crumbs. */
const WHEEL_STEP = 50;

interface MapCanvasProps {
  world: World;
  layers: Set<Layer>;
  size: { width: number; height: number };
  camera: Camera;
  selected: Cell[];
  onMove(move: (camera: Camera) => Camera): void;
  onPick(point: Point): void;
}

export function MapCanvas(props: MapCanvasProps) {
  const { world, layers, size, camera, selected, onMove, onPick } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const readout = useRef<HTMLOutputElement>(null);
  const gesture =
    useRef({ last: undefined as Point | undefined, moved: 0, wheel: 0 })
      .current;
  const patches = useMemo(() => new Patches(new Painter(world, layers)), [
    world,
    layers,
  ]);
  const width = Math.round(size.width * devicePixelRatio);
  const height = Math.round(size.height * devicePixelRatio);

  useLayoutEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    const scale = camera.zoom * devicePixelRatio;
    const x = Math.round(width / 2 - camera.x * scale);
    const y = Math.round(height / 2 - camera.y * scale);
    let request = requestAnimationFrame(function draw() {
      context.resetTransform();
      context.clearRect(0, 0, width, height);
      const isWhole = patches.draw(context, { x, y }, scale);
      context.setTransform(scale, 0, 0, scale, x, y);
      const centres = selected.map((cell) => centreOf(world.grid, cell));
      markCells(context, world.grid, centres, { colour: SELECTED, wash: 0.12 });
      context.canvas.ariaBusy = `${!isWhole}`;
      if (!isWhole) request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, [patches, camera, selected, width, height]);

  const pan = (x: number, y: number) =>
    onMove((camera) => panned(camera, { x, y }));
  useKeys({
    ArrowLeft: () => pan(-KEY_STEP, 0),
    ArrowRight: () => pan(KEY_STEP, 0),
    ArrowUp: () => pan(0, -KEY_STEP),
    ArrowDown: () => pan(0, KEY_STEP),
    Enter: () => onPick(camera),
  });
  const fromMiddle = ({ offsetX, offsetY }: MouseEvent) => ({
    x: offsetX - size.width / 2,
    y: offsetY - size.height / 2,
  });
  return (
    <>
      <canvas
        ref={canvas}
        width={width}
        height={height}
        tabIndex={0}
        role="application"
        aria-label="Map. Arrows pan, and Enter selects what is in the middle."
        onPointerDown={(event) => {
          if (event.button !== 0) return;
          event.currentTarget.setPointerCapture(event.pointerId);
          gesture.last = fromMiddle(event);
          gesture.moved = 0;
        }}
        onPointerMove={(event) => {
          const { last } = gesture, now = fromMiddle(event);
          const cell = cellUnder(world.grid, panned(camera, now));
          readout.current!.value = isInside(cell, world.grid)
            ? `Hex ${formatCell(cell)}`
            : "";
          if (last === undefined) return;
          gesture.moved += Math.hypot(last.x - now.x, last.y - now.y);
          gesture.last = now;
          pan(last.x - now.x, last.y - now.y);
        }}
        onPointerUp={(event) => {
          const isClick = gesture.last && gesture.moved < CLICK_SLACK;
          gesture.last = undefined;
          if (isClick) onPick(panned(camera, fromMiddle(event)));
        }}
        onPointerCancel={() => gesture.last = undefined}
        onWheel={(event) => {
          event.preventDefault();
          gesture.wheel += event.deltaY;
          if (Math.abs(gesture.wheel) < WHEEL_STEP) return;
          const steps = -Math.sign(gesture.wheel), anchor = fromMiddle(event);
          gesture.wheel = 0;
          onMove((camera) => zoomed(camera, steps, anchor));
        }}
      />
      <i class="crosshair" />
      <output ref={readout} class="readout" aria-live="off" />
    </>
  );
}
