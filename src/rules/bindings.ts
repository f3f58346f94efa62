// A property that names a script function, in a prototype or a placement.
import type { Finding } from "../diagnostics/findings.ts";
import { quote } from "../diagnostics/wording.ts";
import { type Setting, valueSpanOf } from "../entities/setting.ts";
import type { ScriptFunction } from "../scripts/declarations.ts";
import type { RuleContext } from "./content_rule.ts";

interface Contract {
  signature: string;
  attribute?: string;
}

/** What the engine asks of a function, by the property's `ScriptFuncType`. */
const CONTRACTS = new Map<string, Contract>([
  ["ItemInit", { signature: "void(Item, bool)" }],
  ["CritterInit", { signature: "void(Critter, bool)" }],
  ["MapInit", { signature: "void(Map, bool)" }],
  ["LocationInit", { signature: "void(Location, bool)" }],
  ["ItemStatic", {
    signature: "bool(Critter, StaticItem, Item, any)",
    attribute: "ItemStatic",
  }],
  ["ItemTrigger", {
    signature: "void(Critter, StaticItem, bool, mdir)",
    attribute: "ItemTrigger",
  }],
]);

export function checkBinding(setting: Setting, context: RuleContext): void {
  const { property: { functionType }, value } = setting;
  if (functionType === undefined) return;
  const { symbols, soundBindings } = context.game;
  for (const symbol of value.strings) {
    const name = symbols.text(symbol), binding = `${functionType} ${name}`;
    if (soundBindings.has(binding)) continue;
    if (checkFunction(name, CONTRACTS.get(functionType), setting, context)) {
      soundBindings.add(binding);
    }
  }
}

/** Tells whether the function is certain to be there and to fit. */
function checkFunction(
  name: string,
  contract: Contract | undefined,
  setting: Setting,
  context: RuleContext,
): boolean {
  const { scripts } = context.game;
  const overloads = scripts.server.find(
    name,
    ({ signature }) => !contract || signature === contract.signature,
  );
  const fault = overloads.length === 0
    ? describeAbsent(name, context)
    : contract && describeMismatch(overloads, contract, setting);
  if (fault === undefined) return overloads.length > 0;
  if (scripts.server.mayHide(name)) context.passOver("function", name);
  else context.report({ at: valueSpanOf(setting), ...fault });
  return false;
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
  { signature, attribute }: Contract,
  { property }: Setting,
): Omit<Finding, "at"> | undefined {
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
  if (!attribute || fitting.attributes.includes(attribute)) return undefined;
  return {
    message:
      `${property.name} takes a function marked [[${attribute}]], which ${
        quote(name)
      } is not`,
    hint: `Write [[${attribute}]] above the function`,
    notes: [{ at: fitting.span, message: "It is declared here" }],
  };
}
