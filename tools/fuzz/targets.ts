// Every target by name. Each loads only the parsers that it needs.
import type { MakeTarget } from "./target.ts";

const text = () => import("./targets/text.ts");
const content = () => import("./targets/content.ts");
const binary = () => import("./targets/binary.ts");
const projects = () => import("./targets/projects.ts");

// deno-fmt-ignore
const IMAGE_FORMATS = [
  "png", "tga", "frm", "fr0", "rix", "art", "spr", "zar", "til", "mos", "bam", "fofrm",
];

export const TARGETS: Record<string, MakeTarget> = {
  "config": async () => (await text()).config(),
  "script": async () => (await text()).script(),
  "sk-ids": async () => (await text()).objectIds(),
  "sk-meta": async () => (await text()).classMeta(),
  "sk-ini": async () => (await text()).projectIni(),
  "sk-script": async () => (await text()).skookumScript(),
  "baseline": async () => (await text()).baseline(),

  "engine-tags": async () => (await content()).engineTags(),
  "script-tags": async () => (await content()).scriptTags(),
  "value": async () => (await content()).value(),
  "prototype": async () => (await content()).prototype(),
  "map": async () => (await content()).map(),
  "fmt": async () => (await content()).fmt(),
  "migrate": async () => (await content()).migrate(),

  ...Object.fromEntries(IMAGE_FORMATS.map((format) => [
    format,
    async () => (await binary()).image(format),
  ])),
  "normalize-tga": async () => (await binary()).normalizedTga(),
  "zip": async (at) => (await binary()).archive(at, "zip|bos"),
  "fallout1-dat": async (at) => (await binary()).archive(at, "dat1-fallout"),
  "fallout2-dat": async (at) => (await binary()).archive(at, "dat2"),
  "arcanum-dat": async (at) => (await binary()).archive(at, "dat1-arcanum"),
  "baked-sprite": async () => (await binary()).bakedSprite(),
  "baked-map": async () => (await content()).bakedMap(),
  "baked-pack": async () => (await content()).bakedPack(),

  "fomain": async (at) => (await projects()).fomain(at),
  "fobake-json": async (at) => (await projects()).configuration(at),
  "sk-project": async (at) => (await projects()).skookumProject(at),
};
