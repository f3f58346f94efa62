import { LIMITS } from "../../limits.ts";
import type { ContentRule } from "../content_rule.ts";

/** A FOFRM that uses one image many times. */
function listOf(length: number, image: string): string {
  const keys = Array.from(
    { length },
    (_, index) => `frm_${index} = ${image}\n`,
  );
  return `count = ${length}\n${keys.join("")}`;
}

export const limit: ContentRule = {
  id: "project.rule.limit",
  severity: "error",
  docs: {
    summary: "No input is past one of the stated limits.",
    why:
      "The limits are far above real content. They keep a damaged or hostile file from taking all time and memory.",
    bad: {
      "Art/art/long.fofrm": listOf(256, "row.fofrm"),
      "Art/art/row.fofrm": listOf(256, "items/coin.png"),
    },
    good: { "Art/art/row.fofrm": listOf(2, "items/coin.png") },
  },
  prototype({ brokenParents, document, parentEntry }, { report }) {
    if (!brokenParents.some(({ reason }) => reason === "depth")) return;
    report({
      at: document.valueSpan(parentEntry!),
      message:
        `The chain of parents is longer than the limit of ${LIMITS.inheritanceDepth}`,
      unbakeable: true,
    });
  },
};
