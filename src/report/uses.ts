// Who uses each sprite.
import type { Setting } from "../entities/setting.ts";
import type { GameMap } from "../maps/game_map.ts";
import type { Origin } from "../maps/placement.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import { pictureSettingOf, stringsOf } from "./look.ts";
import { placeOf } from "./scene.ts";
import { type Documents, nameOf, type SpriteEntry, type Use } from "./site.ts";
import type { SpriteShelf } from "./sprite_shelf.ts";

export class SpriteUses {
  readonly #uses: Map<SpriteEntry, Use[]>;

  /** @param listed The sprites whose uses are wanted. */
  constructor(private readonly shelf: SpriteShelf, listed: SpriteEntry[]) {
    this.#uses = new Map(listed.map((entry) => [entry, []]));
  }

  addPrototypes({ prototypes }: PrototypeFile): void {
    for (const { name, effective } of prototypes) {
      for (const setting of effective) {
        for (const uses of this.#usesNamedBy(setting)) {
          const property = setting.property.name;
          uses.push({ by: "prototype", name, property, at: placeOf(setting) });
        }
      }
    }
  }

  addMap({ name, table, ids }: GameMap): void {
    const counted = new Map<Use[], Use & { by: "map" }>();
    const usual = new Map<Origin, Use[][]>();
    for (const placement of table.all) {
      const { origin, settings, index } = placement;
      let named = settings.length === 0 ? usual.get(origin) : undefined;
      if (named === undefined) {
        const lines = [pictureSettingOf(placement) ?? [], settings].flat();
        named = [...new Set(lines.flatMap((line) => this.#usesNamedBy(line)))];
        if (settings.length === 0) usual.set(origin, named);
      }
      for (const uses of named) {
        let use = counted.get(uses);
        if (use === undefined) {
          use = { by: "map", name, count: 0, firstId: `${ids[index]}` };
          counted.set(uses, use);
          uses.push(use);
        }
        use.count++;
      }
    }
  }

  list(): Documents["uses"] {
    return Array.from(this.#uses, ([entry, uses]): [string, Use[]] => {
      const made = Array.from(
        this.shelf.users.get(entry) ?? [],
        (user): Use => ({ by: "sprite", name: nameOf(user) }),
      );
      return [nameOf(entry), [...made, ...uses]];
    }).filter(([, uses]) => uses.length > 0);
  }

  #usesNamedBy(setting: Setting): Use[][] {
    if (setting.value.strings.length === 0) return [];
    return stringsOf(setting)
      .map((path) => this.#uses.get(this.shelf.find(path)!))
      .filter((uses) => uses !== undefined);
  }
}
