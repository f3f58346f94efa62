import type { Rule } from "../../diagnostics/rule.ts";

export const staleOutput: Rule = {
  id: "project.rule.stale-output",
  severity: "error",
  docs: {
    summary:
      "In a baked tree, every output other than a map is there and follows from its source.",
    why:
      "The game would ship something other than what its sources say. Only `verify` reports this; the examples are laid over a project that is already baked.",
    bad: { "Art/art/items/well.fofrm": "frm = well_0.png\n" },
    good: { "Art/art/items/notes.txt": "Nothing is baked from this file.\n" },
  },
};
