// A property that names a script function, in a prototype or a placement.
import type { Finding } from "../diagnostics/findings.ts";
import { quote } from "../diagnostics/wording.ts";
import { type Setting, valueSpanOf } from "../entities/setting.ts";
import { CONTRACTS } from "../scripts/bindings.ts";
import type { ScriptFunction } from "../scripts/declarations.ts";
import type { RuleContext } from "./content_rule.ts";

export function checkBinding(setting: Setting, context: RuleContext): void {
  const { property: { functionType }, value } = setting;
  if (functionType === undefined) return;
  const { symbols, bindings } = context.game;
  for (const symbol of value.strings) {
    const name = symbols.text(symbol);
    if (!bindings.fits(functionType, name)) reportUnfit(name, setting, context);
  }
}

function reportUnfit(
  name: string,
  setting: Setting,
  context: RuleContext,
): void {
  const { server } = context.game.scripts, overloads = server.find(name);
  const fault = overloads.length === 0
    ? describeAbsent(name, context)
    : describeMismatch(overloads, setting);
  if (fault === undefined) return;
  if (server.mayHide(name)) context.passOver("function", name);
  else context.report({ at: valueSpanOf(setting), ...fault });
}

function describeAbsent(
  name: string,
  { game: { scripts }, isOutOfSight }: RuleContext,
): Omit<Finding, "at"> | undefined {
  if (isOutOfSight("function", name)) return undefined;
  const elsewhere = scripts.findOnAnySide(name);
  return elsewhere
    ? {
      message: `${quote(name)} is not compiled for the server`,
      hint: "Declare it inside #if SERVER",
      notes: [{ at: elsewhere.span, message: "It is declared here" }],
    }
    : {
      message: `There is no script function ${quote(name)}`,
      hint: scripts.server.suggest(name),
    };
}

function describeMismatch(
  overloads: ScriptFunction[],
  { property }: Setting,
): Omit<Finding, "at"> {
  const { signature, attribute } = CONTRACTS.get(property.functionType!)!;
  const fitting = overloads.find((overload) =>
    overload.signature === signature
  );
  const { name } = overloads[0];
  if (fitting === undefined) {
    return {
      message: `${property.name} takes a function ${signature}, which ${
        quote(name)
      } is not`,
      notes: overloads.map(({ span, signature }) => ({
        at: span,
        message: `It is declared as ${signature}`,
      })),
    };
  }
  return {
    message:
      `${property.name} takes a function marked [[${attribute}]], which ${
        quote(name)
      } is not`,
    hint: `Write [[${attribute}]] above the function`,
    notes: [{ at: fitting.span, message: "It is declared here" }],
  };
}
