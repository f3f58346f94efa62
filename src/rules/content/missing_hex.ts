import type { ContentRule } from "../content_rule.ts";
import { camp, item } from "../examples.ts";
import { isOnHex } from "../placements.ts";

export const missingHex: ContentRule = {
  id: "content.rule.missing-hex",
  severity: "warning",
  needsProject: true,
  docs: {
    summary: "Every item on a hex has a `Hex`, unless it is a tile.",
    why:
      "Without one it lands on 0 0, in the map's corner. The mapper leaves the key out for a tile mesh that really starts there.",
    bad: camp(item(1, "crate")),
    good: camp(item(1, "crate", "Hex = 2 2")),
  },
  map({ unusual }, { report }) {
    for (const item of unusual) {
      if (item.hex !== 0 || !item.isItem || !isOnHex(item)) continue;
      if (item.setting("Hex") || item.word("IsTile")) continue;
      if (item.doubts("Hex") || item.doubts("IsTile")) continue;
      const hasOwner = item.hasOwn("CritterId") || item.hasOwn("ContainerId");
      report({
        at: item.header,
        message: "The item has no Hex, so it lands on 0 0",
        hint: hasOwner
          ? "It names an owner; give it the Ownership too"
          : "Give it a Hex, or remove it",
      });
    }
  },
};
