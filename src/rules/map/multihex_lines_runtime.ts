import { count } from "../../diagnostics/wording.ts";
import { type Lines, valueSpanOf } from "../../entities/setting.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { camp, item } from "../examples.ts";

export const multihexLinesRuntime: ContentRule = {
  id: "map-format.rule.multihex-lines-runtime",
  severity: "error",
  docs: {
    summary:
      "`MultihexLines` are pairs of a direction that exists and a count of steps, in a placement and in a prototype.",
    why:
      "The engine drops a last lone number and wraps a direction around, so the item covers other cells than were meant.",
    bad: camp(item(1, "cart", "Hex = 8 8", "MultihexLines = 6 2")),
    good: camp(item(1, "cart", "Hex = 8 8", "MultihexLines = 5 2")),
  },
  prototype: ({ own }, context) => checkLines(own, context),
  map: ({ lines }, context) => checkLines(lines, context),
};

function checkLines({ settings }: Lines, { game, report }: RuleContext): void {
  const { directionCount } = game;
  settings.forEach((setting) => {
    if (setting.property.name !== "MultihexLines") return;
    const { bytes } = setting.value;
    const direction = bytes.find((byte, at) =>
      at % 2 === 0 && byte >= directionCount
    );
    // After a lost number, steps stand where directions should.
    if (bytes.length % 2 !== 0) {
      report({
        at: valueSpanOf(setting),
        message: `MultihexLines has ${
          count(bytes.length, "number")
        }, which do not make pairs`,
        hint: "Write a direction and a count of steps for each line",
      });
    } else if (direction !== undefined) {
      report({
        at: valueSpanOf(setting),
        message:
          `MultihexLines has the direction ${direction}, which does not exist`,
        hint: `Use a direction from 0 to ${directionCount - 1}`,
      });
    }
  });
}
