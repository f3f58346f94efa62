// Keys that reach their property through a `///@ MigrationRule Property` tag.
import { Field, Kind } from "../../assembly/protocol/config.ts";
import type { Line, Setting } from "../entities/setting.ts";
import type { RuleContext } from "./content_rule.ts";

function sectionOf({ document, entry }: Line): number {
  let section = entry;
  while (document.field(section, Field.Kind) !== Kind.Section) section--;
  return section;
}

/** Every line of its section that has a line's key: those replaced and `+=` too. */
export function linesWithKeyOf(line: Line): number[] {
  const { document, entry } = line, section = sectionOf(line);
  const lines = [];
  for (let at = section + 1; at < document.sectionEnd(section); at++) {
    const hasKey = document.isEntry(at) ||
      document.field(at, Field.Kind) === Kind.Superseded;
    if (hasKey && document.keySymbol(at) === document.keySymbol(entry)) {
      lines.push(at);
    }
  }
  return lines;
}

/**
 * The line of the same section that sets the same property under another name.
 *
 * @param settings Of whole sections, each in the text's order.
 */
export function rivalOf(
  settings: Setting[],
  index: number,
): Setting | undefined {
  const setting = settings[index], section = sectionOf(setting);
  const end = setting.document.sectionEnd(section);
  for (const step of [-1, 1]) {
    for (let at = index + step; at >= 0 && at < settings.length; at += step) {
      const { entry, property } = settings[at];
      if (entry < section || entry >= end) break;
      if (property === setting.property) return settings[at];
    }
  }
  return undefined;
}

export function checkBothNames(
  settings: Setting[],
  { game, report }: RuleContext,
): void {
  if (!game.profile.features.refusesBothNames) return;
  const reported = new Set<Setting>();
  settings.forEach((setting, index) => {
    const rival = setting.isRenamed && rivalOf(settings, index);
    if (!rival) return;
    const [first, later] = [setting, rival].sort((a, b) => a.entry - b.entry);
    if (reported.has(later)) return;
    reported.add(later);
    const { document, property } = later;
    report({
      at: document.keySpan(later.entry),
      message: `${document.key(later.entry)} and ${
        document.key(first.entry)
      } are one property, which this engine refuses to set twice`,
      hint: `Keep one line, with the key ${property.name}`,
      notes: [{
        at: document.keySpan(first.entry),
        message: "The other is here",
      }],
      unbakeable: true,
    });
  });
}
