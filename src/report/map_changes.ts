// Which placements differ between two baked versions of a map.
import { Buffer } from "node:buffer";
import { GameReader } from "../baked/game_reader.ts";
import { type BakedPlacement, readBakedMap } from "../baked/map.ts";
import type { Game } from "../game/game.ts";
import type { MAP_SIDES } from "../maps/map_writer.ts";
import type { PlacementChange, PlacementChanges } from "./change.ts";

type MapSide = typeof MAP_SIDES[number];

/** A map's file for each side that is compared. */
export type MapFiles = [side: MapSide, bytes: Uint8Array][];

/** A placement's records in the files of one version. */
interface Records {
  prototype: string;
  blobs: { type: string; side: MapSide; blob: Uint8Array }[];
}

export class MapComparer {
  readonly #reader: GameReader;

  constructor(game: Game) {
    this.#reader = new GameReader(game);
  }

  /**
   * Placements are matched by id. One whose prototype is another is removed and added.
   *
   * @throws {InputError} If a file is damaged, or was baked for another schema.
   */
  compare(beforeFiles: MapFiles, afterFiles: MapFiles): PlacementChanges {
    const before = this.#read(beforeFiles), after = this.#read(afterFiles);
    const changes: PlacementChanges = {
      added: [],
      removed: [],
      moved: [],
      changed: [],
    };
    for (const [id, old] of before) {
      if (after.get(id)?.prototype === old.prototype) continue;
      changes.removed.push(describe(id, old, this.#textsOf(old)));
    }
    for (const [id, now] of after) {
      const old = before.get(id);
      if (old?.prototype !== now.prototype) {
        changes.added.push(describe(id, now, this.#textsOf(now)));
      } else if (!haveSameBytes(old, now)) {
        const was = this.#textsOf(old), is = this.#textsOf(now);
        const change = describe(id, now, is), from = hexIn(was);
        const hasMoved = from && change.hex && `${from}` !== `${change.hex}`;
        if (hasMoved) changes.moved.push({ ...change, from });
        const properties = [...new Set([...was.keys(), ...is.keys()])]
          .filter((name) =>
            was.get(name) !== is.get(name) && !(hasMoved && name === "Hex")
          )
          .map((name) => ({
            name,
            before: was.get(name),
            after: is.get(name),
          }));
        if (properties.length > 0) {
          changes.changed.push({ ...change, properties });
        }
      }
    }
    return changes;
  }

  #read(files: MapFiles): Map<bigint, Records> {
    const records = new Map<bigint, Records>();
    for (const [side, bytes] of files) {
      const { strings, critters, items } = readBakedMap(bytes, side);
      this.#reader.learn(strings);
      const enter = (type: string, placements: BakedPlacement[]) => {
        for (const { id, prototypeHash, blob } of placements) {
          const prototype = this.#reader.spell(prototypeHash);
          if (!records.has(id)) records.set(id, { prototype, blobs: [] });
          records.get(id)!.blobs.push({ type, side, blob });
        }
      };
      enter("Critter", critters);
      enter("Item", items);
    }
    return records;
  }

  #textsOf({ blobs }: Records): Map<string, string> {
    const values = blobs
      .flatMap(({ blob, type, side }) => this.#reader.read(blob, type, side));
    return new Map(values.map(({ property, text }) => [property.name, text]));
  }
}

function haveSameBytes(a: Records, b: Records): boolean {
  return a.blobs.length === b.blobs.length &&
    a.blobs.every(({ blob }, at) =>
      Buffer.compare(blob, b.blobs[at].blob) === 0
    );
}

/** Properties that are zero are not stored, and `MapHex` is the ownership 0. */
function hexIn(texts: Map<string, string>): PlacementChange["hex"] {
  if (texts.has("Ownership")) return undefined;
  const [x, y] = (texts.get("Hex") ?? "0 0").split(" ").map(Number);
  return [x, y];
}

function describe(
  id: bigint,
  { prototype }: Records,
  texts: Map<string, string>,
): PlacementChange {
  const hex = hexIn(texts);
  return { id: `${id}`, prototype, ...hex && { hex } };
}
