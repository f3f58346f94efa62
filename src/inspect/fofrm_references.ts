import { InputError } from "../diagnostics/input_error.ts";
import { resolveReference } from "../sprites/fofrm_reference.ts";
import { readFofrm } from "../sprites/formats/fofrm.ts";
import type { ImageFolder } from "../sprites/image_folder.ts";
import { extensionOf } from "../syntax/paths.ts";
import type { SourceLine } from "./inspection.ts";

const unheard = () => {};

/**
 * The images that the file at `from` uses, each with the line that names it.
 * What is broken is left out.
 *
 * @param isWorthParsing Sees the file first.
 */
export function referencesOf(
  folder: ImageFolder,
  from: string,
  isWorthParsing: (bytes: Uint8Array) => boolean = () => true,
): (SourceLine & { path: string })[] {
  if (extensionOf(from) !== "fofrm") return [];
  try {
    const file = folder.nameOf(from)!, bytes = folder.read(from);
    if (!isWorthParsing(bytes)) return [];
    const document = folder.parser().parse(file, bytes);
    return readFofrm(document, folder.directionCount, unheard).directions
      .flatMap(({ references }) => references)
      .flatMap((reference) => {
        const target = resolveReference(folder, from, reference, unheard);
        const line = document.source.lineOf(reference.span.start);
        return target ? { path: target.path, file, line } : [];
      });
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
