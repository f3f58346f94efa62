import { idIn } from "../../entities/setting.ts";
import type { Placement } from "../../maps/placement.ts";
import { Ownership } from "../../maps/traits.ts";
import type { ContentRule } from "../content_rule.ts";
import { camp, critter, item } from "../examples.ts";

/** The engine's `CritterItemSlot::Inventory`, which holds any number. */
const INVENTORY = 0;

const armed = (...slots: string[]) =>
  camp(
    critter(1, "guard", "Hex = 2 2"),
    ...slots.map((slot, index) =>
      item(
        index + 2,
        "knife",
        "Ownership = CritterInventory",
        "CritterId = 1",
        `CritterSlot = ${slot}`,
      )
    ),
  );

export const slotConflict: ContentRule = {
  id: "content.rule.slot-conflict",
  severity: "warning",
  docs: {
    summary:
      "No two items of one critter take the same `CritterSlot`, other than the inventory.",
    why: "Whatever asks for the item in that slot finds only one of them.",
    bad: armed("Main", "Main"),
    good: armed("Main", "Belt"),
  },
  map({ unusual }, { report }) {
    const holders = new Map<string, Placement>();
    for (const item of unusual) {
      if (item.ownership !== Ownership.CritterInventory) continue;
      const slot = item.setting("CritterSlot"),
        critter = idIn(item.setting("CritterId"));
      if (!slot || slot.value.word === INVENTORY || critter === 0n) continue;
      if (item.doubts("CritterSlot")) continue;
      const key = `${critter} ${slot.value.word}`, holder = holders.get(key);
      if (holder === undefined) holders.set(key, item);
      else {
        report({
          at: item.spanOf("CritterSlot"),
          message: `Critter ${critter} already has an item in the slot ${
            slot.document.value(slot.entry)
          }`,
          hint: "Move one of them to the inventory",
          notes: [{
            at: holder.spanOf("CritterSlot"),
            message: "This item takes it first",
          }],
        });
      }
    }
  },
};
