import type { Span } from "../../diagnostics/source_text.ts";
import {
  type Setting,
  settingNamed,
  valueSpanOf,
} from "../../entities/setting.ts";
import type { Prototype } from "../../prototypes/prototype.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { camp, item } from "../examples.ts";

/** For each script, the values of the flags with which the server calls it. */
const CONDITIONS: [script: string, flags: Record<string, boolean>][] = [
  ["TriggerScript", { Static: true, IsTrigger: true }],
  ["StaticScript", { Static: true }],
  ["InitScript", { Static: false }],
];
const DECIDING = new Set(
  CONDITIONS.flatMap(([script, flags]) => [script, ...Object.keys(flags)]),
);

const ALARM = ["Hex = 2 2", "TriggerScript = Outpost::Alarm"];

export const inertScript: ContentRule = {
  id: "content.rule.inert-script",
  severity: "warning",
  needsProject: true,
  docs: {
    summary:
      "An item with a `TriggerScript` is `Static` and `IsTrigger`, one with a `StaticScript` is `Static`, and one with an `InitScript` is not.",
    why: "Otherwise the server never calls the function.",
    bad: camp(item(1, "wall", ...ALARM)),
    good: camp(item(1, "wall", ...ALARM, "IsTrigger = true")),
  },
  prototype(prototype, context) {
    const { type, own, parents, document, section } = prototype;
    if (type.name !== "Item") return;
    // Two sound parents can make an inert child.
    if (parents.length < 2 && !own.settings.some(isDeciding)) return;
    checkScripts(prototype, {
      own: own.settings,
      parents,
      header: document.span(section),
    }, context);
  },
  map({ unusual }, context) {
    for (const item of unusual) {
      const { settings: own } = item;
      if (own.length === 0 || !item.isItem || !own.some(isDeciding)) continue;
      const parents = item.prototype ? [item.prototype] : [];
      checkScripts(item, { own, parents, header: item.header }, context);
    }
  },
};

/** A prototype or a placement. */
type Item = Pick<Prototype, "setting" | "doubts">;

function isDeciding({ property }: Setting): boolean {
  return DECIDING.has(property.name);
}

function checkScripts(
  item: Item,
  { own, parents, header }: { own: Setting[]; parents: Item[]; header: Span },
  { report }: RuleContext,
): void {
  for (const [script, flags] of CONDITIONS) {
    const wrong = wrongFlagsOf(item, script, flags);
    if (wrong.length === 0) continue;
    const isInherited = !settingNamed(own, script) &&
      parents.some((parent) => wrongFlagsOf(parent, script, flags).length > 0);
    if (isInherited) continue;
    const [cause] = [script, ...wrong].flatMap((name) =>
      settingNamed(own, name) ?? []
    );
    const faults = wrong.map((flag) => flags[flag] ? `not ${flag}` : flag);
    report({
      at: cause ? valueSpanOf(cause) : header,
      message: `The ${script} never runs, as the item is ${
        faults.join(" and ")
      }`,
      hint: `Remove the script, or use a prototype with ${
        wrong.map((flag) => `${flag} = ${flags[flag]}`).join(" and ")
      }`,
    });
  }
}

/** The flags that keep an item's script from running; none if it has no script. */
function wrongFlagsOf(
  item: Item,
  script: string,
  flags: Record<string, boolean>,
): string[] {
  if (!item.setting(script)?.value.strings.length || item.doubts(script)) {
    return [];
  }
  return Object.keys(flags).filter((flag) =>
    Boolean(item.setting(flag)?.value.word) !== flags[flag] &&
    !item.doubts(flag)
  );
}
