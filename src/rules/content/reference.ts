import { quote } from "../../diagnostics/wording.ts";
import { type Setting, valueSpanOf } from "../../entities/setting.ts";
import type { NameSet } from "../../game/name_set.ts";
import type { Reference } from "../../game/references.ts";
import type { Prototype } from "../../prototypes/prototype.ts";
import { splitTokens } from "../../syntax/tokens.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { configured } from "../examples.ts";

const location = (maps: string) => ({
  ...configured({
    sets: { maps: { prototypes: "Map" } },
    references: [{ properties: ["Location.MapProtos"], in: "maps" }],
  }),
  "Maps/farm.foloc": `[ProtoLocation]\nMapProtos = ${maps}\n`,
});

export const reference: ContentRule = {
  id: "content.rule.reference",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "Each name in a property that `references` lists is in its configured set.",
    why:
      "To the engine, the name of a dialog, a bag or a map is plain text. A wrong one bakes, and fails when a player gets there.",
    bad: location("yard celar"),
    good: location("yard cellar"),
  },
  prototype(prototype, context) {
    if (context.game.references.size === 0) return;
    checkSettings(prototype.own.settings, prototype, context);
  },
  map({ unusual }, context) {
    if (context.game.references.size === 0) return;
    for (const { settings, origin } of unusual) {
      if (settings.length > 0) {
        checkSettings(settings, origin.prototype, context);
      }
    }
  },
};

function checkSettings(
  settings: Setting[],
  prototype: Prototype | undefined,
  context: RuleContext,
): void {
  for (const setting of settings) {
    const references = context.game.references.get(setting.property);
    for (const reference of references ?? []) {
      if (!isExcepted(prototype, reference)) {
        checkNames(setting, reference, context);
      }
    }
  }
}

/** A placement whose prototype is unknown may be of an excepted one. */
function isExcepted(
  prototype: Prototype | undefined,
  { exceptProtos = [] }: Reference,
): boolean {
  return exceptProtos.some((name) =>
    !prototype ||
    prototype.name === (prototype.type.prototypeRenames.get(name) ?? name)
  );
}

function checkNames(
  setting: Setting,
  reference: Reference,
  context: RuleContext,
): void {
  const { set, allow = [], every = 1, prefix = "", severity } = reference;
  const { document, entry, property } = setting;
  const names = splitTokens(document.value(entry))
    .filter((token, at) =>
      at % every === 0 && token !== "" && token.startsWith(prefix) &&
      !allow.includes(token)
    )
    .map((token) => token.slice(prefix.length));
  for (const name of new Set(names)) {
    if (
      allow.includes(name) || set.has(name) ||
      isExplained(name, set, setting, context)
    ) continue;
    context.report({
      at: valueSpanOf(setting),
      message: `${property.name} names ${
        quote(name)
      }, which is not in the set ${quote(set.label)}`,
      hint: set.suggester.suggest(name)?.hint,
      severity,
    });
  }
}

/** Whether another finding, or a gap in what can be read, accounts for a name. */
function isExplained(
  name: string,
  { kind, isEmpty }: NameSet,
  { property, value }: Setting,
  { game: { catalog, scripts, gaps }, isOutOfSight }: RuleContext,
): boolean {
  if (kind === "prototype") {
    const isUnresolved = value.references.some((named) =>
      named.name === name && !catalog.shelf(named.target).find(name)
    );
    if (
      isUnresolved || catalog.doubtfulNames.has(name) ||
      isOutOfSight(kind, name)
    ) return true;
  }
  const isUnbound = property.functionType !== undefined &&
    !scripts.server.has(name) && !gaps.function;
  return isEmpty || isUnbound;
}
