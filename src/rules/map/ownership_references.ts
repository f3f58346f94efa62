import type { Finding } from "../../diagnostics/findings.ts";
import { idIn } from "../../entities/setting.ts";
import type { GameMap } from "../../maps/game_map.ts";
import type { Placement } from "../../maps/placement.ts";
import { writtenIdOf } from "../../maps/placement_ids.ts";
import { Ownership } from "../../maps/traits.ts";
import type { ContentRule } from "../content_rule.ts";
import { camp, critter, item } from "../examples.ts";

const GUARD = critter(1, "guard", "Hex = 2 2");

export const ownershipReferences: ContentRule = {
  id: "map-format.rule.ownership-references",
  severity: "error",
  docs: {
    summary:
      "After ids are repaired, a carried item's `CritterId` is a critter of its map, and a contained item's `ContainerId` an item on a hex of it that is not static.",
    why:
      "The server leaves out an item whose owner it does not find, without a word, and fails to create a map with an owner of the wrong kind.",
    bad: camp(
      GUARD,
      item(2, "knife", "Ownership = CritterInventory", "CritterId = 8"),
    ),
    good: camp(
      GUARD,
      item(2, "knife", "Ownership = CritterInventory", "CritterId = 1"),
    ),
  },
  map(map, { report }) {
    // A static item that is held is another rule's finding.
    const children = map.unusual.filter(({ ownership, isStatic }) =>
      !isStatic &&
      (ownership === Ownership.CritterInventory ||
        ownership === Ownership.ItemContainer)
    );
    if (children.length === 0) return;
    const owners = new Owners(map, children);
    for (const child of children) {
      const key = ownerKeyOf(child), id = idIn(child.setting(key));
      if (child.garbles(key) || child.doubts("Ownership")) continue;
      if (id === 0n && child.prototype?.doubts(key)) continue;
      const finding = child.setting(key) ? owners.judge(key, id) : {
        message: `Ownership is ${
          Ownership[child.ownership]
        }, and the item has no ${key}`,
        hint: `Set ${key} to its owner's $Id`,
      };
      const at = child.spanOf(child.hasOwn(key) ? key : "Ownership");
      if (finding) report({ at, ...finding });
    }
  },
};

type OwnerKey = "CritterId" | "ContainerId";

function ownerKeyOf({ ownership }: Placement): OwnerKey {
  return ownership === Ownership.CritterInventory ? "CritterId" : "ContainerId";
}

/** The placements that a map's carried and contained items name. */
class Owners {
  readonly #byId = new Map<bigint, Placement>();
  /** By the id that they have in the text, and lose. */
  readonly #renumbered: Map<bigint, Placement>;

  constructor(private readonly map: GameMap, children: Placement[]) {
    // Sifting by the low half makes no bigint for the many that own nothing.
    const named = new Set(
      children.map((child) => child.word(ownerKeyOf(child))),
    );
    const halves = new Int32Array(map.ids.buffer);
    for (const index of indexesNamed(halves, named)) {
      this.#byId.set(map.ids[index], map.table.at(index));
    }
    this.#renumbered = new Map(
      map.renumbered.map((loser) => [writtenIdOf(loser), loser]),
    );
  }

  judge(key: OwnerKey, id: bigint): Omit<Finding, "at"> | undefined {
    const owner = this.#byId.get(id), loser = this.#renumbered.get(id);
    const fault = owner ? unfitness(owner, key) : "no placement of this map";
    if (fault === undefined || this.map.strayIds.has(id)) return undefined;
    const isLoserMeant = loser?.idEntry && !unfitness(loser, key);
    const wanted = key === "CritterId"
      ? "a critter"
      : "an item on a hex that is not static";
    return {
      message: `${key} ${id} names ${fault}`,
      hint: isLoserMeant
        ? `The placement written with $Id ${id} gets ${
          this.map.ids[loser.index]
        } from the loader`
        : `Name the $Id of ${wanted}`,
      notes: owner &&
        [{ at: owner.header, message: `This one has the id ${id}` }],
    };
  }
}

/** Of the 64-bit ids whose low half is among `named`. */
function indexesNamed(halves: Int32Array, named: Set<number>): number[] {
  const indexes = [];
  for (let at = 0; at < halves.length; at += 2) {
    if (named.has(halves[at])) indexes.push(at >> 1);
  }
  return indexes;
}

/** What a placement is, if that keeps it from being named by `key`. */
function unfitness(owner: Placement, key: OwnerKey): string | undefined {
  if (key === "CritterId") {
    return owner.isItem ? "an item, not a critter" : undefined;
  }
  if (!owner.isItem) return "a critter, not an item";
  if (owner.isStatic && !owner.doubts("Static")) {
    return "a static item, which holds nothing";
  }
  // An owner that is nowhere has a finding of its own.
  const isHeld = owner.ownership !== Ownership.MapHex &&
    owner.ownership !== Ownership.Nowhere;
  return isHeld ? "an item that is itself carried or contained" : undefined;
}
