// Applies migration rules to the types of a schema.
import { InputError, malformed } from "../diagnostics/input_error.ts";
import type { MigrationDeclaration, MigrationForm } from "./declarations.ts";
import { takesAction } from "./migration_tag.ts";
import { type BaseType, type EntityType, REMOVED_ID } from "./schema.ts";

type Renames = Map<string, string>;

export class Migrations {
  readonly #touched = new Set<Renames>();

  /** @param forms Those that the engine accepts. */
  constructor(
    private readonly forms: MigrationForm[],
    private readonly types: Map<string, EntityType>,
    private readonly baseTypes: Map<string, BaseType>,
  ) {}

  /** @throws {InputError} If the engine would refuse the rule. */
  add(rule: MigrationDeclaration): void {
    const { kind, owner, action, from, to } = rule;
    const isRefused = takesAction(kind) &&
      !this.forms.includes(action ? "action" : "bare");
    // A transformation runs on saved games only.
    if (action !== "Transform") this.#record(rule);
    // The rule still counts, so that the uses of its names are no further faults.
    if (!isRefused) return;
    const isRemoval = action === "Remove" || to === REMOVED_ID;
    const old = /\s/.test(from) ? `"${from}"` : from;
    const later = isRemoval ? `Remove ${old}` : `Rename ${old} ${to}`;
    const hasBareForm = action === "Rename" ||
      (action === "Remove" && kind === "Proto");
    const bare = hasBareForm && `${from} ${to || REMOVED_ID}`;
    const cure = action ? bare : later;
    throw new InputError(
      action
        ? `This engine's migration rules have no ${action}`
        : "This engine's migration rules name an action",
      undefined,
      cure ? `Write \`${kind} ${owner} ${cure}\`` : "Remove the rule",
    );
  }

  /** Makes each former name lead straight to the last of its chain. */
  followChains(): void {
    for (const renames of this.#touched) {
      for (const from of renames.keys()) {
        const chain = [];
        let name = from;
        for (; renames.has(name); name = renames.get(name)!) chain.push(name);
        for (const link of chain) renames.set(link, name);
      }
    }
  }

  #record({ kind, owner, action, from, to }: MigrationDeclaration): void {
    const renames = this.#renamesOf(kind, owner);
    if (renames === undefined) return;
    if (renames.has(from)) throw malformed(`${from} already has a rule`);
    if (
      action && kind === "Property" &&
      this.types.get(owner)?.properties.has(from)
    ) throw malformed(`${owner}.${from} is still declared`);
    for (let name: string | undefined = to; name; name = renames.get(name)) {
      if (name === from) throw malformed(`The rules for ${from} form a cycle`);
    }
    this.#touched.add(renames.set(from, to));
  }

  #renamesOf(kind: string, owner: string): Renames | undefined {
    const base = this.baseTypes.get(owner);
    if (kind === "Enum") {
      return base?.kind === "enum" ? base.renames : undefined;
    }
    if (kind === "Proto") return this.types.get(owner)?.prototypeRenames;
    if (kind !== "Property") return undefined;
    const type = this.types.get(owner) ??
      this.types.get(owner.replace(/RefType$/, ""));
    return type?.propertyRenames;
  }
}
