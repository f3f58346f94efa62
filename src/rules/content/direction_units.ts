import {
  type Setting,
  settingNamed,
  valueSpanOf,
} from "../../entities/setting.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { camp, critter } from "../examples.ts";

export const directionUnits: ContentRule = {
  id: "content.rule.direction-units",
  severity: "warning",
  docs: {
    summary: "A critter's `Dir` is in degrees, not a side number from 1 to 5.",
    why:
      "Older maps numbered the sides of a hex. Read as degrees, all of those numbers face the same way.",
    bad: camp(critter(1, "guard", "Hex = 2 2", "Dir = 3")),
    good: camp(critter(1, "guard", "Hex = 2 2", "Dir = 210")),
  },
  prototype({ type, own }, context) {
    if (type.name === "Critter") checkDirection(own.settings, context);
  },
  map({ unusual }, context) {
    for (const { isItem, settings } of unusual) {
      if (isItem) break;
      checkDirection(settings, context);
    }
  },
};

function checkDirection(
  settings: Setting[],
  { game, report }: RuleContext,
): void {
  const setting = settingNamed(settings, "Dir"),
    side = setting?.value.word ?? 0;
  if (!setting || side < 1 || side > 5) return;
  const degrees = game.directionCount === 6 ? side * 60 + 30 : side * 45 + 45;
  report({
    at: valueSpanOf(setting),
    message:
      `Dir ${side} looks like the number of a side, and is read as degrees`,
    hint: `Side ${side} is Dir = ${degrees}`,
  });
}
