import type { Rule } from "../diagnostics/rule.ts";
import { imageRule } from "../sprites/rule_ids.ts";
import type { Behaviour } from "./behaviours.ts";

export const IMAGE_RULES: Rule[] = [];

/** The image rules that no source file can break. */
export const IMAGE_BEHAVIOURS: Behaviour[] = [
  {
    id: imageRule("rgba-payload").id,
    summary:
      "Each frame holds width × height × 4 bytes; `encodeSprite` refuses one that does not.",
    test: "tests/sprites/library_test.ts",
  },
  {
    id: imageRule("project-visible").id,
    summary:
      "`report` shows sizes, alpha edges, mirrors, directions, cadence, offsets and hit masks, before and after, for a person to judge.",
    test: "tests/report/page_test.ts",
  },
];
