import type { Value } from "../../entities/setting.ts";
import type { Placement } from "../../maps/placement.ts";
import { checkBinding } from "../bindings.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { camp, item } from "../examples.ts";
import { checkBothNames } from "../former_names.ts";
import {
  checkReferences,
  checkResources,
  reportRejection,
} from "../line_checks.ts";

export const propertyOverrides: ContentRule = {
  id: "map-format.rule.property-overrides",
  severity: "error",
  needsProject: true,
  docs: {
    summary:
      "Each key of a placement is a storable property of its kind, its whole value parses, the resources and prototypes that it names exist, and the server has its script function, with the right signature and attribute.",
    why:
      "The engine refuses the map, without saying at which line. Later engines also refuse an item that is not static and differs from its prototype in what is never sent to the client.",
    bad: camp(item(1, "crate", "Hex = 1 1", "Weight = heavy")),
    good: camp(item(1, "crate", "Hex = 1 1", "Weight = 90")),
  },
  map({ lines, table }, context) {
    for (const rejection of lines.rejections) {
      if (rejection.kind !== "mesh") reportRejection(rejection, context);
    }
    lines.settings.forEach((setting) => {
      checkResources(setting, context);
      checkReferences(setting, context);
      checkBinding(setting, context);
    });
    checkBothNames(lines.settings, context);
    if (!context.game.profile.features.refusesUnsyncedOverrides) return;
    for (const item of table.unusualOr(({ traits }) => !traits.isStatic)) {
      checkUnsynced(item, context);
    }
  },
};

/** What the client learns from where an item is, not from its properties. */
// deno-fmt-ignore
const PLACING = [
  "Static", "Ownership", "MapId", "Hex",
  "CritterId", "CritterSlot", "ContainerId", "ContainerStack",
];

function checkUnsynced(item: Placement, { report }: RuleContext): void {
  const { prototype } = item;
  if (!prototype || !item.isItem || item.isStatic || item.doubts("Static")) {
    return;
  }
  const own = new Set(
    [...item.settings, item.ownSetting("MultihexMesh") ?? []].flat(),
  );
  for (const { property: { name, scope, sync, isPlain }, value } of own) {
    if (scope === "Server" || sync || PLACING.includes(name)) continue;
    const inherited = prototype.setting(name)?.value.bytes ??
      new Uint8Array(isPlain ? value.bytes.length : 0);
    if (holds(value, inherited) || prototype.doubts(name)) continue;
    report({
      at: item.spanOf(name),
      message:
        `${name} is not synchronized, so an item that is not static must keep its prototype's`,
      hint: "Move the value to a prototype, or declare the property PublicSync",
    });
  }
}

function holds({ bytes }: Value, other: Uint8Array): boolean {
  return bytes.length === other.length &&
    bytes.every((byte, at) => byte === other[at]);
}
