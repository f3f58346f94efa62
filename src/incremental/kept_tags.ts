// What the tags of the engine and the scripts declare. Reading it back takes a
// rebake a tenth of the time that finding the tags would.
import type { Game } from "../game/game.ts";
import type { Tags } from "../schema/declarations.ts";

const spellings = new WeakMap<Tags, string>();

/** As JSON, without their places. Equal texts give equal schemas. */
export function spellTags(tags: Tags): string {
  if (!spellings.has(tags)) {
    const omitPlace = (key: string, value: unknown) =>
      key === "span" && typeof value === "object" ? undefined : value;
    spellings.set(tags, JSON.stringify(tags, omitPlace));
  }
  return spellings.get(tags)!;
}

/** Empty unless every tag could be used: what is left out is known by its place. */
export function listTags({ tags, schema }: Game): string {
  const isFaultless = schema.faults.length === 0 && !tags.scripts.isPartial;
  return isFaultless ? spellTags(tags) : "";
}

export function recallTags(list: string): Tags | undefined {
  if (list === "") return undefined;
  const tags = JSON.parse(list);
  spellings.set(tags, list);
  return tags;
}
