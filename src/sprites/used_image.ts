// What `SpriteLoader` knows of the files that a FOFRM uses.
import { withScratch } from "../core/core.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { writeContainer } from "./container.ts";
import type { FofrmReference } from "./formats/fofrm.ts";
import type { ReportImage } from "./rule_ids.ts";
import type { Sheet } from "./sheet.ts";

/** The image cannot be baked, and its cause is reported already or elsewhere. */
export class Unusable extends Error {
  constructor(readonly reason?: "cycle" | "depth" | InputError) {
    super("The image cannot be baked");
  }
}

/** A file that the image uses, with one set of options. */
export interface Child {
  sheet: Sheet | Unusable;
  /** How the engine gets it wrong. */
  misread?: string;
  paints?: boolean;
}

/** A reference that names a file, and where the FOFRM that has it reports. */
export interface Use {
  path: string;
  options: string;
  reference: FofrmReference;
  report: ReportImage;
}

/** Whether all of its pixels decode. */
export function paints(sheet: Sheet | Unusable): boolean {
  if (sheet instanceof Unusable) return false;
  try {
    withScratch((core) => writeContainer(core, sheet));
    return true;
  } catch (error) {
    if (error instanceof InputError || error instanceof Unusable) return false;
    throw error;
  }
}
