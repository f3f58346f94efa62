// What the check and the bytes of a prototype pack or a map rest on, beyond their
// own text. The cache keeps the names of those facts and one digest of them all.
import { type Digest, digestOf, digestOfText } from "../core/digest.ts";
import type { Setting } from "../entities/setting.ts";
import type { Game } from "../game/game.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { Schema } from "../schema/schema.ts";
import type { ContentChecker } from "./content_checker.ts";

/** Collects the names of facts, each a kind, a colon and a subject. */
export class Uses {
  readonly #names = new Set<string>();
  readonly #seen = new Set<object>();

  constructor(private readonly game: Game) {}

  addAllPrototypes(): void {
    this.#names.add("prototypes:");
  }

  addPrototype(prototype: Prototype): void {
    if (this.#isNew(prototype)) {
      this.#names.add(`prototype:${prototype.type.name}/${prototype.name}`);
    }
  }

  addSettings(settings: Setting[]): void {
    for (const { property: { isResource, functionType }, value } of settings) {
      const kind = isResource ? "resource" : functionType && "function";
      if ((!kind && value.references.length === 0) || !this.#isNew(value)) {
        continue;
      }
      for (const { target, name } of value.references) {
        this.#names.add(`prototype:${target.name}/${name}`);
      }
      for (const symbol of kind ? value.strings : []) {
        this.#names.add(`${kind}:${this.game.symbols.text(symbol)}`);
      }
    }
  }

  /** One string, which is far quicker to store and load than a list. */
  toString(): string {
    return [...this.#names].join("\0");
  }

  #isNew(subject: object): boolean {
    return this.#seen.size < this.#seen.add(subject).size;
  }
}

/** Tells the present state of facts. */
export class Facts {
  readonly #known = new Map<string, unknown>();
  #common?: Digest;

  constructor(
    private readonly game: Game,
    private readonly checker: ContentChecker,
    private readonly given: {
      /** What else everything rests on, such as whether all could be read. */
      ground: unknown;
      prototypes(): Digest;
    },
  ) {}

  /** @param uses What a `Uses` gave. */
  digestOf(uses: string): Digest {
    const { schema, profile, gaps } = this.game;
    this.#common ??= digestOfText(
      JSON.stringify([
        describe(schema),
        profile.features,
        gaps,
        this.given.ground,
      ]),
    );
    let states = `${this.#common}`;
    for (const name of uses.split("\0")) {
      if (!this.#known.has(name)) this.#known.set(name, this.#stateOf(name));
      states += ` ${this.#known.get(name)}`;
    }
    return digestOfText(states);
  }

  #stateOf(name: string): unknown {
    const { catalog, resources } = this.game;
    const colon = name.indexOf(":"), subject = name.slice(colon + 1);
    switch (name.slice(0, colon)) {
      case "prototypes":
        return this.given.prototypes();
      case "resource":
        return resources.has(subject);
      case "prototype": {
        const slash = subject.indexOf("/");
        const prototype = catalog.shelf(subject.slice(0, slash))?.find(
          subject.slice(slash + 1),
        );
        return prototype && this.checker.isSound(prototype) &&
          prototype.lineage.map(digestOfSection).join();
      }
    }
  }
}

function digestOfSection({ document, section }: Prototype): Digest {
  const { start } = document.span(section);
  const { end } = document.span(document.sectionEnd(section) - 1);
  return digestOf(document.source.bytes.subarray(start, end));
}

/** The schema as JSON, with each type that several properties share given once. */
function describe({ types }: Schema): string {
  const seen = new Set<object>();
  return JSON.stringify(types, (_, value) => {
    if (value instanceof Map || value instanceof Set) return [...value];
    if (typeof value !== "object" || value === null || !("kind" in value)) {
      return value;
    }
    return seen.size < seen.add(value).size ? value : value.name;
  });
}
