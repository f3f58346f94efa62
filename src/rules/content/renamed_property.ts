import type { Edit } from "../../diagnostics/diagnostic.ts";
import type { Setting } from "../../entities/setting.ts";
import type { Catalog } from "../../prototypes/catalog.ts";
import type { ContentRule, RuleContext } from "../content_rule.ts";
import { axe } from "../examples.ts";
import { linesWithKeyOf, rivalOf } from "../former_names.ts";

export const renamedProperty: ContentRule = {
  id: "content.rule.renamed-property",
  severity: "note",
  needsProject: true,
  docs: {
    summary: "Each key is its property's current name.",
    why:
      "A former name works while its `///@ MigrationRule Property` tag stays. Between two names of one property, the one that sorts last wins, even a parent's over its child's; `--fix` renames a key only where that changes no value.",
    bad: axe("Mass = 4"),
    good: axe("Weight = 4"),
  },
  prototype: ({ own }, context) => checkKeys(own.settings, context, true),
  map: ({ lines }, context) => checkKeys(lines.settings, context, false),
};

function checkKeys(
  settings: Setting[],
  { game, report, isListed }: RuleContext,
  isInherited: boolean,
): void {
  for (let index = 0; index < settings.length; index++) {
    const setting = settings[index];
    if (!setting.isRenamed) continue;
    const { document, entry, property } = setting;
    if (!isListed) {
      report({ at: document.source.file, message: "" });
      continue;
    }
    const at = document.keySpan(entry);
    const message = `${keyOf(setting)} is a former name of ${property.name}`;
    if (rivalOf(settings, index)) {
      report({
        at,
        message,
        hint:
          `The section sets it twice; keep one line, with the key ${property.name}`,
      });
    } else if (isInherited && decisiveKeysOf(game.catalog).has(setting)) {
      report({
        at,
        message,
        hint:
          `Write ${property.name} in all related prototypes that set it; here alone, it could change which value wins`,
      });
    } else {report({
        at,
        message,
        hint: `Write ${property.name}`,
        fix: rename(setting),
      });}
  }
}

function keyOf({ document, entry }: Setting): string {
  return document.key(entry);
}

function rename(setting: Setting): Edit[] {
  return linesWithKeyOf(setting).map((line) => {
    const { start, end } = setting.document.keySpan(line);
    return { start, end, text: setting.property.name };
  });
}

const decisiveKeys = new WeakMap<Catalog, Set<Setting>>();

/** The lines whose former name may decide which value some prototype inherits. */
function decisiveKeysOf(catalog: Catalog): Set<Setting> {
  let decisive = decisiveKeys.get(catalog);
  if (decisive) return decisive;
  decisiveKeys.set(catalog, decisive = new Set());
  for (const prototype of catalog.files.flatMap((file) => file.prototypes)) {
    if (prototype.parents.length === 0) continue;
    const lines = prototype.lineage.flatMap(({ own }) => own.settings);
    const contests = Map.groupBy(lines, ({ property }) => property);
    for (const winner of prototype.effective) {
      for (const line of decisiveIn(contests.get(winner.property)!, winner)) {
        decisive.add(line);
      }
    }
  }
  return decisive;
}

/**
 * Any choice of the other lines can be renamed, one file or all, and `winner`
 * still wins.
 *
 * @param lines Those of a lineage that set one property, ancestors first.
 */
function decisiveIn(lines: Setting[], winner: Setting): Setting[] {
  const { name } = winner.property, place = lines.indexOf(winner);
  return lines.filter((line, at) =>
    line === winner
      ? at < lines.length - 1 ||
        lines.some((other) => other !== winner && keyOf(other) > name)
      : name > keyOf(winner) || (name === keyOf(winner) && at > place)
  );
}
