// What the check and the bytes of a prototype pack or a map rest on, beyond their
// own text. A fact is named by a kind, a colon and a subject. The cache keeps one
// list of the names, and for each task the numbers of its facts and one digest.
import {
  combine,
  type Digest,
  digestOf,
  digestOfNumbers,
  digestOfText,
} from "../core/digest.ts";
import type { Game } from "../game/game.ts";
import type { ContentChecker } from "../pipeline/content_checker.ts";
import type { LoadedGame } from "../pipeline/loaded_game.ts";
import { NumberByPrototype } from "../prototypes/by_prototype.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import { spellTags } from "./kept_tags.ts";

/** The facts of a cache, by their numbers. */
export interface FactList {
  names: string[];
  /** `NaN`, or absent, where it is not known. */
  states: Digest[];
}

/**
 * Of what every task rests on: the schema, the engine, how loading went, and all
 * that makes a rule keep silent about a name.
 */
export function digestOfCommon(
  { game, isWhole, findings }: LoadedGame,
): Digest {
  const { tags, profile, gaps, catalog, emptySets, unmatched } = game;
  return digestOfText(
    JSON.stringify([
      digestOfText(spellTags(tags)),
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

/** Numbers facts, and tells their present state. */
export class Facts {
  readonly #numbers = new Map<string, number>();
  /** Each is one more than the number of the fact. */
  readonly #ofPrototypes = new NumberByPrototype();

  /** @param list Is added to. Its states must be those of this game. */
  constructor(
    readonly game: Game,
    private readonly checker: ContentChecker,
    readonly list: FactList,
    private readonly given: {
      /** What `digestOfCommon` gave. */
      common: Digest;
      prototypes(): Digest;
    },
  ) {
    list.names.forEach((name, number) => this.#numbers.set(name, number));
    while (list.states.length < list.names.length) list.states.push(NaN);
  }

  numberOf(name: string): number {
    let number = this.#numbers.get(name);
    if (number === undefined) {
      this.#numbers.set(name, number = this.list.names.push(name) - 1);
      this.list.states.push(NaN);
    }
    return number;
  }

  numberOfPrototype(prototype: Prototype): number {
    const known = this.#ofPrototypes.get(prototype);
    if (known > 0) return known - 1;
    const { type, name, duplicateOf = prototype } = prototype;
    const number = this.numberOf(`prototype:${type.name}/${name}`);
    this.#ofPrototypes.set(prototype, number + 1);
    // This spares finding it again by its name.
    if (Number.isNaN(this.list.states[number])) {
      this.list.states[number] = this.#stateOfPrototype(duplicateOf);
    }
    return number;
  }

  digestOf(numbers: Int32Array): Digest {
    const states = new Float64Array(numbers.length + 1).fill(this.given.common);
    for (let at = 0; at < numbers.length; at++) {
      states[at] = this.#stateAt(numbers[at]);
    }
    return digestOfNumbers(states);
  }

  #stateAt(number: number): Digest {
    const known = this.list.states[number];
    return Number.isNaN(known) ? this.#find(number) : known;
  }

  #find(number: number): Digest {
    const name = this.list.names[number], found = this.#stateOf(name);
    const state = typeof found === "string"
      ? digestOfText(found)
      : Number(found ?? -1);
    // Entrances are placements, which change while the world stays the same.
    if (!name.startsWith("entrances:")) this.list.states[number] = state;
    return state;
  }

  #stateOf(fact: string): string | Digest | boolean | undefined {
    const { game } = this;
    const [kind, subject] = splitAt(":", fact);
    if (kind === "resource") return game.resources.has(subject);
    const [owner, name] = splitAt("/", subject);
    switch (kind) {
      case "prototypes":
        return this.given.prototypes();
      case "prototype": {
        const prototype = game.catalog.shelf(owner)?.find(name);
        return prototype && this.#stateOfPrototype(prototype);
      }
      case "binding":
        return game.bindings.fits(owner, name) ||
          [game.scripts.server.has(name), game.scripts.server.mayHide(name)]
            .join();
      case "member":
        return [...game.references.values()].flat()
          .find((reference) => reference.in === decodeURIComponent(owner))?.set
          .has(name);
      case "entrances":
        return JSON.stringify([...game.entrancesOf(subject) ?? [false]].sort());
    }
  }

  #stateOfPrototype(prototype: Prototype): Digest {
    const { file, document, section, parents } = prototype;
    const state = parents.reduce(
      (sum, parent) =>
        combine(sum, this.#stateAt(this.numberOfPrototype(parent))),
      digestOf(document.bytesOf(section)),
    );
    const isSound = this.checker.isSound(prototype);
    if (isSound && !file.isMap) return state;
    // A map's outputs go to the file that owns its id, and to that file's packs.
    return digestOfText(
      [state, isSound, document.source.file, ...file.mapPacks].join(),
    );
  }
}

function splitAt(separator: string, text: string): [string, string] {
  const at = text.indexOf(separator);
  return [text.slice(0, at), text.slice(at + 1)];
}
