// PNG and TGA to RGBA on one thread, beside the decoders on npm.
import { Buffer } from "node:buffer";
import { bytesOf } from "../../src/core/core.ts";
import { count } from "../../src/diagnostics/wording.ts";
import { listFolder } from "../../src/project/disk.ts";
import { decodeSprite } from "../../src/sprites/decode_sprite.ts";
import { extensionOf } from "../../src/syntax/paths.ts";
import { icons, photographs } from "../decoders/images.ts";
import { type Decoder, PNG_RIVALS, TGA_RIVALS } from "../decoders/rivals.ts";
import { type Row, type Suite, timeWarm } from "../measure.ts";

type File = Uint8Array<ArrayBuffer>;

const RIVALS = { png: PNG_RIVALS, tga: TGA_RIVALS };

export default (async function* ({ project, runs }) {
  const listed = listFolder(project, project);
  const filesOf = (format: string) =>
    listed.filter(({ path }) => extensionOf(path) === format)
      .map(({ location }) => new Uint8Array(Deno.readFileSync(location)));

  const sets: [keyof typeof RIVALS, string, () => File[], string][] = [
    ["png", "the project's", () => filesOf("png"), "2x the fastest"],
    ["png", "icons", () => icons(2000), "2x the fastest"],
    ["png", "photographs", () => photographs(3000, 2000), "level with sharp"],
    ["tga", "the project's", () => filesOf("tga"), "3x the fastest"],
  ];
  for (const [format, title, make, target] of sets) {
    const row = await race(format, make(), runs);
    if (row) {
      yield {
        ...row,
        name: `${format.toUpperCase()}, ${title}: ${row.name}`,
        target,
      };
    }
  }
}) satisfies Suite;

/** Times the files that every decoder gives the same pixels for. */
async function race(
  format: keyof typeof RIVALS,
  all: File[],
  runs: number,
): Promise<Row | undefined> {
  const name = `x.${format}`, rivals = Object.entries(RIVALS[format]);
  const ours: Decoder = (file) =>
    decodeSprite(file, name).directions[0].frames[0].rgba;

  const files: File[] = [];
  let bytes = 0;
  for (const file of all) {
    const wanted = await pixelsOf(ours, file);
    if (wanted === undefined) continue;
    let agreeing = 0;
    for (const [, rival] of rivals) {
      const found = await pixelsOf(rival, file);
      if (found && Buffer.compare(found, wanted) === 0) agreeing++;
    }
    if (agreeing === 0) throw new Error(`No rival agrees on a ${format} file`);
    if (agreeing < rivals.length) continue;
    files.push(file);
    bytes += wanted.length;
  }
  if (files.length === 0) return undefined;

  const time = (decode: Decoder) =>
    timeWarm(runs, async () => {
      for (const file of files) await decode(file);
    });
  const row: Row = {
    name: `${files.length} of ${count(all.length, "file")}`,
    ...await time(ours),
    work: [[bytes / 1e6, "MB of RGBA"]],
    rivals: [],
  };
  for (const [name, rival] of rivals) {
    row.rivals!.push({ name, ...await time(rival) });
  }
  return row;
}

/** `undefined` if the decoder refuses the file. */
async function pixelsOf(decode: Decoder, file: File) {
  try {
    return bytesOf(await decode(file));
  } catch {
    return undefined;
  }
}
