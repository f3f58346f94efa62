// Whether the functions that properties name are there, and fit them.
import type { ScriptFunction } from "./declarations.ts";
import type { Scripts } from "./scripts.ts";

interface Contract {
  signature: string;
  attribute?: string;
}

/** What the engine asks of a function, by the property's `ScriptFuncType`. */
export const CONTRACTS: ReadonlyMap<string, Contract> = new Map([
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

export class Bindings {
  readonly #fitting: Set<string>;

  /** @param known What `list` gave for the same scripts, which then need no reading. */
  constructor(private readonly scripts: Scripts, known: string[] = []) {
    this.#fitting = new Set(known);
  }

  /** Whether the server has a function of this name that suits this `ScriptFuncType`. */
  fits(functionType: string, name: string): boolean {
    const binding = `${functionType} ${name}`;
    if (this.#fitting.has(binding)) return true;
    const contract = CONTRACTS.get(functionType);
    const fits = this.scripts.server.has(
      name,
      (found) => meets(found, contract),
    );
    if (fits) this.#fitting.add(binding);
    return fits;
  }

  /** Those found to fit so far. */
  list(): string[] {
    return [...this.#fitting];
  }
}

function meets(
  { signature, attributes }: ScriptFunction,
  contract?: Contract,
): boolean {
  if (contract === undefined) return true;
  return signature === contract.signature &&
    (!contract.attribute || attributes.includes(contract.attribute));
}
