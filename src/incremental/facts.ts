// What the check and the bytes of a prototype pack or a map rest on, beyond their
// own text. The cache keeps the names of those facts and one digest of them all.
import { bytesOf } from "../core/core.ts";
import { type Digest, digestOf, digestOfText } from "../core/digest.ts";
import type { Setting } from "../entities/setting.ts";
import type { Game } from "../game/game.ts";
import type { ContentChecker } from "../pipeline/content_checker.ts";
import type { LoadedGame } from "../pipeline/loaded_game.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { Schema } from "../schema/schema.ts";
import { splitTokens } from "../syntax/tokens.ts";

/** The name of each prototype's fact. V8 hashes a string once, so reuse is cheap. */
const prototypeFacts = new WeakMap<Prototype, string>();

/** Collects the names of facts, each a kind, a colon and a subject. */
export class Uses {
  readonly #names = new Set<string>();
  readonly #seen = new Set<object>();

  constructor(private readonly game: Game) {}

  addAllPrototypes(): void {
    this.#names.add("prototypes:");
  }

  addPrototype(prototype: Prototype): void {
    let name = prototypeFacts.get(prototype);
    if (name === undefined) {
      prototypeFacts.set(
        prototype,
        name = `prototype:${prototype.type.name}/${prototype.name}`,
      );
    }
    this.#names.add(name);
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

  get names(): Iterable<string> {
    return this.#names;
  }

  #isNew(subject: object): boolean {
    return this.#seen.size < this.#seen.add(subject).size;
  }
}

/**
 * Of what every task rests on: the schema, the engine, how loading went, and all
 * that makes a rule keep silent about a name.
 */
export function digestOfCommon(
  { game, isWhole, findings }: LoadedGame,
): Digest {
  const { schema, profile, gaps, catalog, emptySets, unmatched } = game;
  return digestOfText(
    JSON.stringify([
      describe(schema),
      profile.features,
      gaps,
      [...catalog.doubtfulNames],
      emptySets,
      unmatched,
      isWhole,
      findings.outcome,
    ]),
  );
}

/** Tells the present state of facts. */
export class Facts {
  readonly #known = new Map<string, Digest>();

  constructor(
    private readonly game: Game,
    private readonly checker: ContentChecker,
    private readonly given: {
      /** What `digestOfCommon` gave. */
      common: Digest;
      prototypes(): Digest;
    },
  ) {}

  /** @param names What a `Uses` gave. */
  digestOf(names: Iterable<string>): Digest {
    const states = [this.given.common];
    for (const name of names) {
      // Entrances are placements, which change while a watch keeps its game.
      let state = name.startsWith("entrances:")
        ? undefined
        : this.#known.get(name);
      if (state === undefined) {
        const found = this.#stateOf(name);
        state = typeof found === "string"
          ? digestOfText(found)
          : Number(found ?? -1);
        this.#known.set(name, state);
      }
      states.push(state);
    }
    return digestOf(bytesOf(Float64Array.from(states)));
  }

  #stateOf(fact: string): string | Digest | boolean | undefined {
    const { game } = this;
    const [kind, subject] = splitAt(":", fact);
    const [owner, name] = splitAt("/", subject);
    switch (kind) {
      case "prototypes":
        return this.given.prototypes();
      case "prototype": {
        const prototype = game.catalog.shelf(owner)?.find(name);
        return prototype && this.#stateOfPrototype(prototype);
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

  #stateOfPrototype(prototype: Prototype): string | Digest {
    const { file, lineage } = prototype;
    const state: unknown[] = lineage.map(digestOfSection);
    if (!this.checker.isSound(prototype)) state.push("unsound");
    // A map's outputs go to the file that owns its id, and to that file's packs.
    if (file.isMap) state.push(file.document.source.file, ...file.mapPacks);
    // Most have one digest, which need not be hashed again.
    return state.length === 1 ? state[0] as Digest : state.join();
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
