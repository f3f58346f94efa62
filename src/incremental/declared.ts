// Which file declares which prototypes, so that the rebake of one map need parse
// only the files of those that it places.
import type { Catalog } from "../prototypes/catalog.ts";

/** Empty unless every file may be put off; see `Catalog.defer`. */
export function listDeclared({ files, doubtfulNames }: Catalog): string {
  const isFaultless = doubtfulNames.size === 0 &&
    files.every(({ prototypes }) =>
      prototypes.every(({ duplicateOf, brokenParents }) =>
        !duplicateOf && brokenParents.length === 0
      )
    );
  return !isFaultless ? "" : JSON.stringify(
    files.filter(({ isMap }) => !isMap).map(({ document, prototypes }) => [
      document.source.file,
      prototypes.flatMap(({ type, name }) => [type.name, name]),
    ]),
  );
}

/** The type and id of each prototype, by its file's name. */
export function readDeclared(list: string): Map<string, string[]> {
  return new Map(list === "" ? [] : JSON.parse(list));
}
