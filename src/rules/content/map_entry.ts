import type { Span } from "../../diagnostics/source_text.ts";
import { hintAmong } from "../../diagnostics/suggest.ts";
import { quote } from "../../diagnostics/wording.ts";
import { settingNamed, valueSpanOf } from "../../entities/setting.ts";
import { nameIn } from "../../game/entrances.ts";
import type { Origin } from "../../maps/placement.ts";
import { splitTokens } from "../../syntax/tokens.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { camp, configured, item } from "../examples.ts";

const MOST_LISTED = 8;

const exitTo = (entrance: string) => ({
  ...configured({
    entries: { proto: "tripwire", name: "Tag", exits: ["Password", "Tag"] },
  }),
  ...camp(item(1, "wall", "Hex = 2 2", "Password = yard", `Tag = ${entrance}`)),
});

export const mapEntry: ContentRule = {
  id: "content.rule.map-entry",
  severity: "warning",
  needsProject: true,
  docs: {
    summary:
      "Each exit and location that `entries` describes names an entrance that its map has.",
    why:
      "The map exists, so no other check minds, but a player who goes there has nowhere to arrive.",
    bad: exitTo("gate"),
    good: exitTo("unseen_wire"),
  },
  prototype({ type, own }, context) {
    const key = context.game.entries?.pairs;
    const pairs = key && type.name === "Location" &&
      settingNamed(own.settings, key);
    if (!pairs) return;
    const tokens = splitTokens(pairs.document.value(pairs.entry));
    for (let at = 0; at < tokens.length; at += 2) {
      checkEntrance(tokens[at], tokens[at + 1], valueSpanOf(pairs), context);
    }
  },
  map({ table }, context) {
    const { entries } = context.game, exit = entries?.exit;
    if (!exit) return;
    const isExit = ({ prototype }: Origin) =>
      prototype?.setting(exit.map) !== undefined;
    for (const item of table.unusualOr(isExit)) {
      const map = item.isItem && nameIn(item.setting(exit.map));
      if (!map || item.prototype === entries.entrance || !item.prototype) {
        continue;
      }
      if (item.doubts(exit.map) || item.doubts(exit.entrance)) continue;
      checkEntrance(
        map,
        nameIn(item.setting(exit.entrance)),
        item.spanOf(exit.map),
        context,
      );
    }
  },
};

function checkEntrance(
  map: string,
  written: string | undefined,
  at: Span,
  { game, report }: RuleContext,
): void {
  const name = written || game.entries!.default,
    entrances = game.entrancesOf(map);
  if (entrances === undefined || entrances.has(name)) return;
  // Any number is near any other.
  const nearest = /^\d*$/.test(name) ? undefined : hintAmong(name, entrances);
  const known = [...entrances].sort().map(quote);
  report({
    at,
    message: `The map ${quote(map)} has no entrance ${quote(name)}`,
    hint: known.length === 0
      ? `It has no placement of ${game.entries!.entrance.name} at all`
      : nearest ??
        `Its entrances are ${known.slice(0, MOST_LISTED).join(", ")}${
          known.length > MOST_LISTED ? "…" : ""
        }`,
  });
}
