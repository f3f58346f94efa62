// `///@ MigrationRule`, in its bare form and in the later one that names an action.
import { malformed } from "../diagnostics/input_error.ts";
import type { MigrationDeclaration } from "./declarations.ts";
import { REMOVED } from "./schema.ts";
import type { Tag } from "./tags.ts";

/** A former id that holds spaces is quoted. */
const PART = /"([^"]*)"|[^\s\\]+/g;
const SPACED_DOT = /("[^"]*"|\s+(?![\s.]))|\s*\.\s*/g;
/** The names that follow each action. */
const ACTIONS = new Map([["Rename", 2], ["Remove", 1], ["Transform", 2]]);

/** Whether rules of this kind have both forms. */
export function takesAction(kind: string): boolean {
  return kind === "Property" || kind === "Proto";
}

/** `Property Item Mass Weight`, or `Property Item Rename Mass Weight`. */
export function readMigration({ text, span }: Tag): MigrationDeclaration {
  const [kind, owner, ...rest] = Array.from(
    text.replace(SPACED_DOT, (_, quoted) => quoted ?? ".").matchAll(PART),
    ([whole, quoted]) => quoted ?? whole,
  );
  const [action, ...names] = rest;
  if (takesAction(kind) && ACTIONS.get(action) === names.length) {
    const [from, to = REMOVED] = names;
    if (/\s/.test(to)) throw malformed("A new name cannot hold white space");
    return { kind, owner, action, from, to, span };
  }
  const isMisused = takesAction(kind) && ACTIONS.has(action);
  if (rest.length !== 2 || isMisused) {
    throw malformed(
      takesAction(kind) && (isMisused || rest.length > 2)
        ? "Expected `Rename Old New`, `Remove Old` or `Transform Old Function` after the type"
        : "Expected `MigrationRule Kind Type Old New`",
    );
  }
  return { kind, owner, from: rest[0], to: rest[1], span };
}
