// An inspection as text for a terminal.
import {
  harmless,
  type Paint,
  widthOf,
} from "../diagnostics/formats/terminal.ts";
import { count, digits } from "../diagnostics/wording.ts";
import type {
  InspectedEntity,
  InspectedProperty,
  InspectedSprite,
  Inspection,
  SourceLine,
  SpriteUser,
} from "./inspection.ts";

/** A longer cell pushes the rest of its own row aside, and widens no other. */
const WIDEST_COLUMN = 48;
const NOUNS = {
  sprite: ["image", "baked sprite"],
  map: ["map file", "baked map"],
  prototypes: ["prototype file", "baked prototype pack"],
};

export interface TextOptions {
  paint: Paint;
  /** The path to show for a file that diagnostics name so. */
  pathOf(file: string): string;
}

/** The paragraphs of the text, one at a time since a map has very many. */
export function* renderInspection(
  inspection: Inspection,
  options: TextOptions,
): Generator<string> {
  const { file, kind, isBaked, side, sprite, strings = [] } = inspection;
  const writer = new Writer(options);
  const noun = NOUNS[kind][Number(isBaked)] + (side ? ` for the ${side}` : "");
  yield writer.heading(options.pathOf(file), noun);
  if (sprite) yield* writer.sprite(sprite);
  for (const { name, anchor, placements } of inspection.maps ?? []) {
    yield anchor ? writer.entity(anchor) : writer.heading(`Map ${name}`);
    for (const placement of placements) yield writer.entity(placement);
  }
  for (const each of inspection.prototypes ?? []) yield writer.entity(each);
  // With a schema, the strings are seen where they are used.
  if (strings.length > 0 && inspection.project === undefined) {
    yield writer.table(writer.heading("Strings"), strings.map((s) => [s]));
  }
}

class Writer {
  constructor(private readonly options: TextOptions) {}

  heading(title: string, ...details: (string | undefined | false)[]): string {
    const rest = harmless(details.filter(Boolean).join(", "));
    return this.options.paint("bold", harmless(title)) + (rest && `: ${rest}`);
  }

  table(heading: string, rows: string[][]): string {
    const widths: number[] = [];
    const cells = rows.map((row) =>
      row.map((cell, column) => {
        const text = harmless(cell), width = widthOf(text);
        if (width <= WIDEST_COLUMN) {
          widths[column] = Math.max(widths[column] ?? 0, width);
        }
        return { text, width };
      })
    );
    const lines = cells.map((row) =>
      row.map(({ text, width }, column) =>
        `  ${text}${" ".repeat(Math.max(0, (widths[column] ?? 0) - width))}`
      ).join("").trimEnd()
    );
    return [heading, ...lines].join("\n");
  }

  entity(entity: InspectedEntity): string {
    const { type, id, prototype, parents, file, line, bytes } = entity;
    const heading = this.heading(
      `${type} ${id}`,
      prototype,
      parents && `child of ${parents.join(" ")}`,
      file && this.#place({ file, line: line! }),
      bytes !== undefined && count(bytes, "byte"),
    );
    const rows = entity.properties?.map((each) => this.#property(each));
    return this.table(heading, rows ?? []);
  }

  *sprite(sprite: InspectedSprite): Generator<string> {
    const { frameCount, durationMs, frameMs, directions } = sprite;
    const summary = this.heading(
      "Sprite",
      count(directions.length, "direction"),
      count(frameCount, "frame"),
      `${digits(durationMs)} ms`,
      frameMs === undefined ? "a still" : `${digits(frameMs)} ms a frame`,
    );
    yield this.table(summary, [
      ["direction", "frame", "size", "offset", "next"],
      ...directions.flatMap(({ frames }, direction) =>
        frames.map((frame, index) => [
          String(direction),
          String(index),
          `${frame.width}x${frame.height}`,
          `${frame.offsetX} ${frame.offsetY}`,
          `${frame.nextX} ${frame.nextY}`,
          remarkOn(frame),
        ])
      ),
    ]);
    const { resource, usedBy, written } = sprite;
    if (resource && usedBy) {
      const uses = usedBy.length > 0
        ? count(usedBy.length, "use")
        : "no prototype, map or FOFRM names it; a script may";
      const heading = this.heading(`Resource ${resource}`, uses);
      yield this.table(heading, usedBy.map((user) => this.#user(user)));
    }
    if (written) {
      const heading = this.heading(`Wrote ${count(written.length, "frame")}`);
      yield this.table(heading, written.map((path) => [path]));
    }
  }

  #property({ name, type, value, from }: InspectedProperty): string[] {
    const line = `${name} = ${value}`;
    if (from === undefined) return [line, "not from the sources"];
    const remark = type === undefined ? " (not understood)" : "";
    return [line, from.prototype ?? "own", this.#place(from) + remark];
  }

  #user(user: SpriteUser): string[] {
    const { type, id, map, property = "", prototype } = user;
    return [
      `${type} ${id}${map ? ` on ${map}` : ""}`,
      property + (prototype ? ` from ${prototype}` : ""),
      this.#place(user),
    ];
  }

  #place({ file, line }: SourceLine): string {
    return `${this.options.pathOf(file)}:${line}`;
  }
}

function remarkOn(
  { sharedWith, mesh }: InspectedSprite["directions"][0]["frames"][0],
): string {
  if (sharedWith !== undefined) return `repeats frame ${sharedWith}`;
  if (mesh?.kind !== "triangles") return mesh ? "draws nothing" : "";
  const { indices, sourceWidth, sourceHeight, sourceX, sourceY } = mesh;
  const triangles = count(indices.length / 3, "triangle");
  return `${triangles}, at ${sourceX} ${sourceY} of ${sourceWidth}x${sourceHeight}`;
}
