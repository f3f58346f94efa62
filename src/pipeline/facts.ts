// What the check and the bytes of a prototype pack or a map rest on, beyond their
// own text. The cache keeps the names of those facts and one digest of them all.
import { type Digest, digestOf, digestOfText } from "../core/digest.ts";
import type { Setting } from "../entities/setting.ts";
import type { Game } from "../game/game.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { Schema } from "../schema/schema.ts";
import { splitTokens } from "../syntax/tokens.ts";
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

  addEntrances(map: string): void {
    this.#names.add(`entrances:${map}`);
  }

  addSettings(settings: Setting[]): void {
    const { references, symbols } = this.game;
    for (const { property, value, document, entry } of settings) {
      const kind = property.isResource
        ? "resource"
        : property.functionType && "function";
      const configured = references.size > 0
        ? references.get(property)
        : undefined;
      const namesAny = kind || configured || value.references.length > 0;
      if (!namesAny || !this.#isNew(value)) continue;
      for (const { target, name } of value.references) {
        this.#names.add(`prototype:${target.name}/${name}`);
      }
      for (const symbol of kind ? value.strings : []) {
        this.#names.add(`${kind}:${symbols.text(symbol)}`);
      }
      for (const reference of configured ?? []) {
        for (const token of splitTokens(document.value(entry))) {
          const name = token.slice(reference.prefix?.length);
          this.#names.add(`member:${encodeURIComponent(reference.in)}/${name}`);
        }
      }
    }
  }

  /** As the cache keeps them. */
  encode(): Uint8Array {
    return new TextEncoder().encode([...this.#names].join("\0"));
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
  digestOf(uses: Uint8Array): Digest {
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
    for (const name of new TextDecoder().decode(uses).split("\0")) {
      // Entrances are placements, which change while a watch keeps its game.
      if (!this.#known.has(name) || name.startsWith("entrances:")) {
        this.#known.set(name, this.#stateOf(name));
      }
      states += ` ${this.#known.get(name)}`;
    }
    return digestOfText(states);
  }

  #stateOf(fact: string): unknown {
    const { game } = this;
    const [kind, subject] = splitAt(":", fact);
    const [owner, name] = splitAt("/", subject);
    switch (kind) {
      case "prototypes":
        return this.given.prototypes();
      case "prototype": {
        const prototype = game.catalog.shelf(owner)?.find(name);
        return prototype && this.checker.isSound(prototype) &&
          prototype.lineage.map(digestOfSection).join();
      }
      case "resource":
        return game.resources.has(subject);
      case "function":
        return JSON.stringify(
          game.scripts.server.find(subject),
          (key, value) => key === "span" ? undefined : value,
        );
      case "member":
        return [...game.references.values()].flat()
          .find((reference) => reference.in === decodeURIComponent(owner))?.set
          .has(name);
      case "entrances":
        return JSON.stringify([...game.entrancesOf(subject) ?? [false]].sort());
    }
  }
}

function splitAt(separator: string, text: string): [string, string] {
  const at = text.indexOf(separator);
  return [text.slice(0, at), text.slice(at + 1)];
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
