import { malformed } from "../diagnostics/input_error.ts";
import { quote } from "../diagnostics/wording.ts";
import type { Game } from "../game/game.ts";
import type { Side } from "../schema/schema.ts";
import { spellHash } from "../schema/value_decoder.ts";
import { type BakedValue, PropertyReader } from "./properties.ts";

/** Reads baked entities with a game's schema, and spells out the hashes that it knows. */
export class GameReader {
  readonly #names = new Map<bigint, string>();
  readonly #readers = new Map<string, PropertyReader>();

  constructor(private readonly game: Game) {
    for (const { prototypes } of game.catalog.files) {
      this.learn(prototypes.map(({ name }) => name));
    }
  }

  /** Adds a file's string table to the names known. */
  learn(strings: string[]): void {
    const { symbols } = this.game;
    for (const text of strings) {
      this.#names.set(symbols.hash(symbols.of(text)), text);
    }
  }

  spell(hash: bigint): string {
    return this.#names.get(hash) ?? spellHash(hash);
  }

  /** @throws {InputError} If the blob does not fit the schema. */
  read(blob: Uint8Array, typeName: string, side: Side): BakedValue[] {
    const key = `${typeName} ${side}`;
    let reader = this.#readers.get(key);
    if (reader === undefined) {
      const type = this.game.schema.types.get(typeName);
      if (!type) throw malformed(`The project has no type ${quote(typeName)}`);
      this.#readers.set(key, reader = new PropertyReader(type, side));
    }
    return reader.read(blob, (hash) => this.#names.get(hash));
  }
}
