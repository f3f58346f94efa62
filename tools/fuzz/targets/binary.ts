// Images, archives and baked sprites.
import { join } from "node:path";
import { readSprite } from "../../../src/baked/sprite.ts";
import { Findings } from "../../../src/diagnostics/findings.ts";
import { Suggester } from "../../../src/diagnostics/suggest.ts";
import { listArchive } from "../../../src/project/archives/archive.ts";
import { readSource } from "../../../src/project/disk.ts";
import { bakeSprite } from "../../../src/sprites/bake_sprite.ts";
import { decodeSprite } from "../../../src/sprites/decode_sprite.ts";
import type { ImageFolder } from "../../../src/sprites/image_folder.ts";
import { normalizeTga } from "../../../src/sprites/normalize_tga.ts";
import { ConfigParser } from "../../../src/syntax/config_parser.ts";
import { extensionOf } from "../../../src/syntax/paths.ts";
import * as baked from "../../../tests/baked/support.ts";
import { drawingOf, WRITERS } from "../../../tests/sprites/writers/formats.ts";
import { mutateInfinity, mutatePng, mutateZip } from "../containers.ts";
import { mustAccept, seedsMatching, type Target } from "../target.ts";

const POLICY = { rules: {}, ignore: [], notes: true, baking: true };
const CONTAINERS: Record<string, Target["mutateWithin"]> = {
  png: mutatePng,
  bam: mutateInfinity,
  mos: mutateInfinity,
};

/** Every source image, and the files beside it, by path. */
function imageFiles(): Map<string, Uint8Array> {
  const files = new Map(
    seedsMatching(/(sprites\/.*|outpost)\/Art\//)
      .map(({ name, bytes }) => [name, bytes]),
  );
  for (const [format, write] of Object.entries(WRITERS)) {
    const { name, bytes, files: others } = write(drawingOf(19, 9, 7));
    for (const [path, data] of Object.entries({ ...others, [name]: bytes })) {
      files.set(`${format}/${path}`, data);
    }
  }
  return files;
}

function seedsAmong(files: Map<string, Uint8Array>, format: string) {
  return Array.from(files, ([name, bytes]) => ({ name, bytes }))
    .filter(({ name }) => extensionOf(name) === format);
}

/** Bakes an image and reads it back; then bakes the FOFRMs that give it options. */
export function image(format: string): Target {
  const files = imageFiles();
  const users = Map.groupBy(
    seedsAmong(files, "fofrm").filter(({ bytes }) => bytes.includes(0x24)),
    ({ name }) => join(name, ".."),
  );
  let parser: ConfigParser, parsed = 0;
  const suggester = new Suggester(() => files.keys());
  return {
    isText: format === "fofrm",
    seeds: seedsAmong(files, format),
    mutateWithin: CONTAINERS[format],
    run({ name, bytes }) {
      // A parser keeps every symbol that it has met.
      if (parsed++ % 10_000 === 0) parser = new ConfigParser();
      const folder: ImageFolder = {
        directionCount: 6,
        parser: () => parser,
        suggester,
        nameOf: (path) => files.has(path) ? path : undefined,
        read: (path) => path === name ? bytes : files.get(path)!,
      };
      const findings = new Findings(POLICY);
      for (const image of [{ name }, ...users.get(join(name, "..")) ?? []]) {
        bakeSprite(folder, image.name, findings, (container) => {
          mustAccept(() => readSprite(container));
        });
      }
      return findings.outcome.diagnostics;
    },
  };
}

export function normalizedTga(): Target {
  return {
    seeds: seedsAmong(imageFiles(), "tga"),
    run({ name, bytes }) {
      const normal = normalizeTga(bytes);
      if (normal !== bytes) mustAccept(() => decodeSprite(normal, name));
      return [];
    },
  };
}

/** @param cases The ends of the names of the `archive-` cases, as a pattern. */
export function archive(scratch: string, cases: string): Target {
  return {
    seeds: seedsMatching(new RegExp(`/archive-(${cases})/Packs/`)),
    mutateWithin: cases.includes("zip") ? mutateZip : undefined,
    run({ name, bytes }) {
      const location = join(scratch, `archive.${extensionOf(name)}`);
      Deno.writeFileSync(location, bytes);
      for (const [path, member] of listArchive(location).members) {
        readSource({ path, name, location, member });
      }
      return [];
    },
  };
}

export function bakedSprite(): Target {
  const { containerOf, frameOf, meshOf, spriteOf } = baked;
  const frames = [frameOf({ mesh: meshOf() }), frameOf({ sharedWith: 0 })];
  return {
    seeds: [
      ...seedsMatching(/outpost-baked\/Art\/art\//),
      { name: "mesh.png", bytes: containerOf(spriteOf(frames)) },
    ].flatMap((seed) => seed.name === "mesh.png" ? Array(8).fill(seed) : seed),
    run({ bytes }) {
      readSprite(bytes);
      return [];
    },
  };
}
