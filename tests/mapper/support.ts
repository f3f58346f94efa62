import assert from "node:assert/strict";
import { bake } from "../../mod.ts";
import { readBakedMap } from "../../src/baked/map.ts";
import { brief, type Folder, folderWith } from "../support/projects.ts";

/** A byte for each character, so that a test can hold text that is not UTF-8. */
export function latin1(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => character.charCodeAt(0));
}

export function readLatin1(location: string): string {
  return Array.from(
    Deno.readFileSync(location),
    (byte) => String.fromCharCode(byte),
  ).join("");
}

/** All that the bake makes of a project's maps, with their entities in id order. */
export async function meaningOf(project: Folder): Promise<unknown> {
  using out = folderWith();
  const { diagnostics } = await bake(project.root, {
    out: out.root,
    packs: ["Protos", "Maps"],
  });
  assert.deepEqual(
    diagnostics.filter(({ severity }) => severity === "error").map(brief),
    [],
  );
  const meaning: Record<string, unknown> = {};
  for (const { name } of Deno.readDirSync(out.at("Protos"))) {
    meaning[name] = Deno.readFileSync(out.at("Protos", name));
  }
  for (const { name } of Deno.readDirSync(out.at("Maps"))) {
    const side = name.endsWith("server") ? "server" : "client";
    const map = readBakedMap(Deno.readFileSync(out.at("Maps", name)), side);
    map.items.sort((a, b) => Number(a.id - b.id));
    meaning[name] = [
      map.strings,
      ...[map.critters, map.items].map((entities) =>
        entities.map(({ id, prototypeHash, blob }) => [id, prototypeHash, blob])
      ),
    ];
  }
  return meaning;
}
