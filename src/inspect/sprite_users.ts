// Who names a sprite: prototypes, placements and FOFRMs.
import { Buffer } from "node:buffer";
import { Findings } from "../diagnostics/findings.ts";
import type { Setting } from "../entities/setting.ts";
import { loadGame } from "../loading/load_game.ts";
import { imageFolderOf } from "../pipeline/file_jobs.ts";
import type { Pack } from "../project/pack.ts";
import type { Project } from "../project/project.ts";
import { stemOf } from "../syntax/paths.ts";
import { referencesOf } from "./fofrm_references.ts";
import type { SpriteUser } from "./inspection.ts";
import { decidersOf, lineOf } from "./origins.ts";

/** An image that a pack bakes, by the resource paths of its source and output. */
export interface PackedImage {
  pack: Pack;
  path: string;
  output: string;
}

/** The faults of other files are for `check` to report, and are passed over here. */
export function findUsers(project: Project, image: PackedImage): SpriteUser[] {
  return [...entitiesNaming(project, image), ...fofrmsNaming(project, image)];
}

/** Spares parsing the many files that cannot name the image. */
function mentions(bytes: Uint8Array, path: string): boolean {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
    .includes(stemOf(path));
}

function* entitiesNaming(
  project: Project,
  { output }: PackedImage,
): Generator<SpriteUser> {
  const game = loadGame(project, new Findings(project.policy));
  const symbol = game.symbols.of(output);
  const namesIt = ({ value }: Setting) => value.strings.includes(symbol);
  for (const file of game.catalog.files) {
    for (const prototype of file.prototypes) {
      for (const setting of prototype.effective.filter(namesIt)) {
        const { name } = setting.property;
        const { from } = decidersOf(prototype, prototype).get(name)!;
        const { type, name: id } = prototype;
        yield { type: type.name, id, property: name, ...from };
      }
    }
    if (!file.isMap || !mentions(file.bytes, output)) continue;
    for (const { name, unusual, ids } of game.maps.read(file).maps) {
      for (const { settings, origin, index } of unusual) {
        for (const { property, document, entry } of settings.filter(namesIt)) {
          yield {
            type: origin.reader.type.name,
            id: String(ids[index]),
            map: name,
            property: property.name,
            ...lineOf(document, entry),
          };
        }
      }
    }
  }
}

function fofrmsNaming(
  { directionCount }: Project,
  { pack, path: image }: PackedImage,
): SpriteUser[] {
  const folder = imageFolderOf(pack.files, directionCount);
  return pack.filesEndingIn(["fofrm"]).flatMap(({ path: id }) =>
    referencesOf(folder, id, (bytes) => mentions(bytes, image))
      .filter(({ path }) => path === image)
      .map(({ file, line }) => ({ type: "FOFRM", id, file, line }))
  );
}
