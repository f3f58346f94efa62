// Source images and baked sprites, which are shown alike: as the client gets them.
import { join } from "node:path";
import { checkBakedSprite } from "../baked/check_sprite.ts";
import { looksBaked, readSprite, type Sprite } from "../baked/sprite.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { withSurroundings } from "../loading/loose_images.ts";
import { fileJobsOf, imageFolderOf } from "../pipeline/file_jobs.ts";
import { readSource } from "../project/disk.ts";
import { ABSENT_INPUT, type Pack } from "../project/pack.ts";
import { rewriteFile, writing } from "../project/rewrite.ts";
import { bakeSprite } from "../sprites/bake_sprite.ts";
import { imageRule } from "../sprites/rule_ids.ts";
import { frameMsOf, plays, timingOf } from "../sprites/timing.ts";
import { stemOf } from "../syntax/paths.ts";
import { referencesOf } from "./fofrm_references.ts";
import type { Contents, InspectedSprite } from "./inspection.ts";
import { findUsers, type PackedImage } from "./sprite_users.ts";
import type { Subject } from "./subject.ts";

/** @param png The folder to write the frames to. */
export async function inspectSprite(
  subject: Subject,
  png?: string,
): Promise<Contents> {
  const { project, file, findings, report } = subject;
  report.counts.sprites = 1;
  let bytes;
  try {
    bytes = readSource(file);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { id } = imageRule("malformed-inputs");
    findings.reportUnreadable(id, file.name, error);
    return { kind: "sprite", isBaked: false };
  }

  const asSource = findImage(subject, isSourceOf);
  const isBaked = looksBaked(bytes);
  const sprite = isBaked
    ? checkBakedSprite(bytes, findings, {
      at: file.name,
      unbakeable: true,
      directionCount: project.file ? project.directionCount : undefined,
    })
    : decode(subject, asSource);
  if (sprite === undefined) return { kind: "sprite", isBaked };

  const image = isBaked ? findImage(subject, isOutputOf) : asSource;
  const inspected: InspectedSprite = {
    ...describe(sprite),
    ...image && { resource: image.output, usedBy: findUsers(project, image) },
    ...png && { written: await writeFrames(sprite, stemOf(file.name), png) },
  };
  return { kind: "sprite", isBaked, sprite: inspected };
}

function isSourceOf({ pack, path }: PackedImage, name: string): boolean {
  return pack.files.get(path)!.name === name;
}

function isOutputOf({ pack, output }: PackedImage, name: string): boolean {
  return `/${name}`.endsWith(`/${pack.name}/${output}`);
}

function findImage(
  { project, file }: Subject,
  matches: (image: PackedImage, name: string) => boolean,
): PackedImage | undefined {
  const imagesOf = (pack: Pack) =>
    fileJobsOf(pack, project.settings).filter(({ kind }) => kind === "sprite")
      .map(({ path, output }) => ({ pack, path, output }));
  return project.packs.filter((pack) => pack.has("Image")).flatMap(imagesOf)
    .find((image) => matches(image, file.name));
}

function decode(subject: Subject, image?: PackedImage): Sprite | undefined {
  const { project: { directionCount }, findings, report } = subject;
  const { files, path } = image
    ? { files: image.pack.files, path: image.path }
    : surroundingsOf(subject);
  const folder = imageFolderOf(files, directionCount);
  const unchecked = new Set<string>();
  if (image && !image.pack.isComplete) {
    folder.passOver = (path) => void unchecked.add(path);
  }
  const copy = (container: Uint8Array) => readSprite(container.slice());
  const sprite = bakeSprite(folder, path, findings, copy);
  if (sprite || findings.errors > 0) return sprite;

  // A FOFRM leaves the faults of the images that it uses for those to report.
  const reached = new Set([path]);
  for (const user of reached) {
    for (const used of referencesOf(folder, user)) reached.add(used.path);
    if (user !== path) bakeSprite(folder, user, findings, () => {});
  }
  if (unchecked.size > 0) {
    const { size: count } = unchecked;
    report.notChecked.push({
      what: "resource names",
      count,
      reason: ABSENT_INPUT,
    });
  }
  return undefined;
}

/** What stands in for the pack of an image that has none. */
function surroundingsOf({ project, file }: Subject) {
  const { files, paths: [path] } = file.member
    ? { files: [file], paths: [file.path] }
    : withSurroundings(project, [file])!;
  return { files: new Map(files.map((each) => [each.path, each])), path };
}

function describe(sprite: Sprite): InspectedSprite {
  const timing = timingOf(sprite);
  return {
    ...timing,
    ...plays(timing) && { frameMs: frameMsOf(timing) },
    directions: sprite.directions.map(({ frames }) => ({
      frames: frames.map(({ rgba: _, ...frame }) => frame),
    })),
  };
}

/** Names them `<stem>_d<direction>_f<frame>.png`, padded so that they sort. */
async function writeFrames(
  { directions }: Sprite,
  stem: string,
  out: string,
): Promise<string[]> {
  const { encodePng } = await import("../baked/png.ts");
  writing(out, () => Deno.mkdirSync(out, { recursive: true }));
  return directions.flatMap(({ frames }, direction) =>
    frames.map(({ width, height, rgba }, index) => {
      const digits = String(frames.length - 1).length;
      const frame = String(index).padStart(digits, "0");
      const path = join(out, `${stem}_d${direction}_f${frame}.png`);
      rewriteFile(path, encodePng(width, height, rgba));
      return path;
    })
  );
}
