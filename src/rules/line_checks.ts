// What is asked of a `Key = value` line, whether a prototype or a placement has it.
import type { Edit } from "../diagnostics/diagnostic.ts";
import type { Finding } from "../diagnostics/findings.ts";
import type { Span } from "../diagnostics/source_text.ts";
import type { Suggestion } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import {
  type Rejection,
  type Setting,
  valueSpanOf,
} from "../entities/setting.ts";
import { type EntityType, isRemovedId } from "../schema/schema.ts";
import type { RuleContext } from "./content_rule.ts";

export function reportRejection(
  rejection: Rejection,
  context: RuleContext,
): void {
  const { kind, document, entry, undeclared, message, hint } = rejection;
  if (undeclared && context.isOutOfSight("property", undeclared)) return;
  const isInKey = kind === "unknown" || kind === "unstorable";
  const at = isInKey ? document.keySpan(entry) : document.valueSpan(entry);
  context.report({ at, message, hint, unbakeable: true });
}

export function checkResources(setting: Setting, context: RuleContext): void {
  if (!setting.property.isResource) return;
  const { resources, symbols } = context.game;
  for (const symbol of setting.value.strings) {
    const name = symbols.text(symbol);
    if (resources.has(name) || context.isOutOfSight("resource", name)) continue;
    const at = valueSpanOf(setting);
    const suggestion = resources.suggester.suggest(name);
    context.report({
      at,
      message: `Resource ${quote(name)} is in no pack`,
      hint: suggestion?.hint,
      fix: respell(at, name, suggestion),
    });
  }
}

/** The edit that corrects a name's case and slashes, if it is plainly written. */
function respell(at: Span, name: string, to?: Suggestion): Edit[] | undefined {
  if (!to?.isRespelling) return undefined;
  const { source, start, end } = at;
  const parts = source.text(start, end).split(name);
  if (parts.length !== 2 || parts[0].includes("\uFFFD")) return undefined;
  const size = (text: string) => new TextEncoder().encode(text).length;
  const from = start + size(parts[0]);
  return [{ start: from, end: from + size(name), text: to.name }];
}

export function checkReferences(setting: Setting, context: RuleContext): void {
  const { references } = setting.value;
  if (references.length === 0) return;
  for (const { target, name, isNullable } of references) {
    const at = valueSpanOf(setting);
    if (name === "") {
      const message =
        `${setting.property.name} is not Nullable, and names no ${target.name}`;
      if (!isNullable) context.report({ at, message });
    } else if (!context.game.catalog.shelf(target).find(name)) {
      const finding = describeAbsentPrototype(target, name, context);
      if (finding) context.report({ at, ...finding });
    }
  }
}

/** Nothing if the prototype may well exist, where it could not be read. */
export function describeAbsentPrototype(
  type: EntityType,
  name: string,
  { game: { catalog }, isOutOfSight }: RuleContext,
): Omit<Finding, "at"> | undefined {
  if (catalog.doubtfulNames.has(name) || isOutOfSight("prototype", name)) {
    return undefined;
  }
  const [namesake] = catalog.named(name);
  return {
    message: `There is no ${type.name} prototype ${quote(name)}`,
    hint: isRemovedId(type, name)
      ? "A migration rule has removed it"
      : catalog.shelf(type).suggester.suggest(name)?.hint,
    notes: namesake && [{
      at: namesake.nameSpan,
      message: `${quote(name)} is of the type ${namesake.type.name}`,
    }],
  };
}
