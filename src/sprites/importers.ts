import { extensionOf, withoutExtension } from "../syntax/paths.ts";
import { importArt } from "./formats/art.ts";
import { importBam } from "./formats/bam.ts";
import { importFr0, importFrm } from "./formats/frm.ts";
import { importMos } from "./formats/mos.ts";
import { importPng } from "./formats/png.ts";
import { importRix } from "./formats/rix.ts";
import { importSpr } from "./formats/spr.ts";
import { importTga } from "./formats/tga.ts";
import { importTil } from "./formats/til.ts";
import { importZar } from "./formats/zar.ts";
import type { Importer } from "./sheet.ts";

/** By extension. A FOFRM is not among them: it is a list of other images. */
export const IMPORTERS: ReadonlyMap<string, Importer> = new Map([
  ["png", importPng],
  ["tga", importTga],
  ["frm", importFrm],
  ["fr0", importFr0],
  ["rix", importRix],
  ["art", importArt],
  ["spr", importSpr],
  ["zar", importZar],
  ["til", importTil],
  ["mos", importMos],
  ["bam", importBam],
]);

export const IMAGE_EXTENSIONS: string[] = [...IMPORTERS.keys(), "fofrm"];

/** The path that a source image is baked to. */
export function bakedPathOf(path: string): string {
  const extension = extensionOf(path);
  // The client builds the names of critters' animations, in lower case.
  const isCritter = path.startsWith("art/critters/");
  if (extension === "frm" && isCritter) return path.toLowerCase();
  if (extension !== "fr0") return path;
  const stem = withoutExtension(path);
  return isCritter ? `${stem.toLowerCase()}.fofrm` : `${stem}.frm`;
}
