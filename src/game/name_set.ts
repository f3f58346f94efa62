import { Suggester } from "../diagnostics/suggest.ts";
import type { Shelf } from "../prototypes/shelf.ts";
import type { Scripts } from "../scripts/scripts.ts";

/** One of the configured `sets`. */
export interface NameSet {
  /** Its key in the configuration. */
  label: string;
  /** Where its names come from, if that has checks and gaps of its own. */
  kind?: "prototype" | "function";
  isEmpty: boolean;
  has(name: string): boolean;
  suggester: Suggester;
}

export function setOfNames(label: string, list: string[]): NameSet {
  const names = new Set(list);
  return {
    label,
    isEmpty: names.size === 0,
    has: (name) => names.has(name),
    suggester: new Suggester(() => names),
  };
}

export function setOfPrototypes(label: string, shelf: Shelf): NameSet {
  return {
    label,
    kind: "prototype",
    isEmpty: shelf.isEmpty,
    has: (name) => shelf.find(name) !== undefined,
    suggester: shelf.suggester,
  };
}

export function setOfFunctions(label: string, scripts: Scripts): NameSet {
  return {
    label,
    kind: "function",
    isEmpty: scripts.names().next().done === true,
    has: (name) => scripts.findOnAnySide(name) !== undefined,
    suggester: new Suggester(() => scripts.names()),
  };
}
