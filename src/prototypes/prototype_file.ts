import type { Span } from "../diagnostics/source_text.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import type { Prototype } from "./prototype.ts";

/** A file with one of `Baking.ProtoFileExtensions`. */
export interface PrototypeFile {
  /** As read. */
  bytes: Uint8Array;
  /** Without its nested sections, which are a map's placements. */
  document: ConfigDocument;
  /** The id of a section that has no `$Name`. */
  stem: string;
  /** The packs whose Proto baker has this file. */
  prototypePacks: string[];
  /** The packs whose Map baker has this file. */
  mapPacks: string[];
  /** It declares a map, or means to. */
  isMap: boolean;
  prototypes: Prototype[];
  /** Sections that name no type with prototypes. */
  straySections: number[];
  /** The headers of its nested sections, if it is no map and so can have none. */
  strayHeaders: Span[];
}

/** As diagnostics name it. */
export function nameOf({ document }: PrototypeFile): string {
  return document.source.file;
}
