import type { Setting, Value } from "../entities/setting.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { splitTokens } from "../syntax/tokens.ts";
import type { Facts } from "./facts.ts";

/** Collects the facts that one task rests on. */
export class Uses {
  readonly #numbers: number[] = [];
  readonly #seen = new Set<Value>();

  constructor(private readonly facts: Facts) {}

  /** Of the facts. One that is reached in several ways comes as often. */
  get numbers(): Int32Array {
    return new Int32Array(this.#numbers);
  }

  addAllPrototypes(files: PrototypeFile[]): void {
    this.#add("prototypes:");
    files.forEach(({ prototypes }) =>
      prototypes.forEach(({ own }) => this.addSettings(own.settings))
    );
  }

  addPrototype(prototype: Prototype): void {
    this.#numbers.push(this.facts.numberOfPrototype(prototype));
  }

  addEntrances(map: string): void {
    this.#add(`entrances:${map}`);
  }

  addSettings(settings: Setting[]): void {
    const { references } = this.facts.game;
    settings.forEach((setting) => {
      const { property, value } = setting;
      const namesAny = property.isResource || property.functionType ||
        value.references.length > 0 ||
        (references.size > 0 && references.has(property));
      if (namesAny && this.#seen.size < this.#seen.add(value).size) {
        this.#addNames(setting);
      }
    });
  }

  #addNames({ property, value, document, entry }: Setting): void {
    const { references, symbols } = this.facts.game;
    for (const { target, name } of value.references) {
      this.#add(`prototype:${target.name}/${name}`);
    }
    const { isResource, functionType } = property;
    for (const symbol of isResource || functionType ? value.strings : []) {
      const name = symbols.text(symbol);
      if (isResource) this.#add(`resource:${name}`);
      if (functionType) this.#add(`binding:${functionType}/${name}`);
    }
    for (const reference of references.get(property) ?? []) {
      for (const token of splitTokens(document.value(entry))) {
        const name = token.slice(reference.prefix?.length);
        this.#add(`member:${encodeURIComponent(reference.in)}/${name}`);
      }
    }
  }

  #add(fact: string): void {
    this.#numbers.push(this.facts.numberOf(fact));
  }
}
