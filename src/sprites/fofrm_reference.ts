import { posix } from "node:path";
import type { Finding } from "../diagnostics/findings.ts";
import type { Span } from "../diagnostics/source_text.ts";
import type { Suggestion } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import { extensionOf, folderOf, withoutExtension } from "../syntax/paths.ts";
import { fitsI16, I16_HINT } from "./container.ts";
import type { FofrmReference } from "./formats/fofrm.ts";
import type { ImageFolder } from "./image_folder.ts";
import { IMAGE_EXTENSIONS } from "./importers.ts";
import type { ReportImage } from "./rule_ids.ts";
import type { Frame } from "./sheet.ts";

/** The file that a reference of the FOFRM at `from` names, and its options. */
export function resolveReference(
  folder: ImageFolder,
  from: string,
  { text, span: at }: FofrmReference,
  report: ReportImage,
): { path: string; options: string } | undefined {
  const written = posix.normalize(folderOf(from) + text.replaceAll("\\", "/"));
  const extension = extensionOf(written);
  if (!IMAGE_EXTENSIONS.includes(extension)) {
    const hint = `Use one of .${IMAGE_EXTENSIONS.join(" .")}`;
    const message = `${quote(text)} is of no image format`;
    report("fofrm-reference", { at, message, hint });
    return undefined;
  }
  const whole = withoutExtension(written);
  const dollar = whole.indexOf("$", folderOf(whole).length);
  const stem = dollar < 0 ? whole : whole.slice(0, dollar);
  const options = dollar < 0 ? "" : whole.slice(dollar + 1);

  const lowered = `${stem}.${extension}`;
  if (folder.nameOf(lowered)) return { path: lowered, options };
  const path = stem + written.slice(whole.length);
  if (folder.nameOf(path)) {
    report("engine-misread", {
      at,
      message: `The engine looks for ${quote(lowered)}, and does not find it`,
      hint: "Give the file an extension in lower case",
    });
    return { path, options };
  }
  if (folder.passOver && !path.startsWith("../")) {
    folder.passOver(path);
    return undefined;
  }
  const nearest = folder.suggester.suggest(path);
  report("fofrm-reference", {
    at,
    message: `Image ${quote(path)} is not in the pack`,
    ...nearest && advise(nearest, { from, options, text, at }),
  });
  return undefined;
}

/** Spells the nearest image as the reference must: from the FOFRM's folder, with its options. */
function advise(
  { name, hint, isRespelling }: Suggestion,
  reference: { from: string; options: string; text: string; at: Span },
): Pick<Finding, "hint" | "fix"> {
  const { from, options, text, at: { source, start, end } } = reference;
  const path = posix.relative(`/${folderOf(from)}`, `/${name}`);
  const stem = withoutExtension(path);
  const right = stem + (options && `$${options}`) + path.slice(stem.length);
  const isFixable = isRespelling && source.text(start, end) === text;
  return {
    hint: hint.replace(name, () => right),
    ...isFixable && { fix: [{ start, end, text: right }] },
  };
}

/** The frames with the reference's motion added to their own. */
export function moved(
  frames: Frame[],
  { nextX, nextY, motionSpan }: FofrmReference,
  report: ReportImage,
): Frame[] {
  if (nextX === 0 && nextY === 0) return frames;
  const all = frames.map((frame) => ({
    ...frame,
    nextX: frame.nextX + nextX,
    nextY: frame.nextY + nextY,
  }));
  const unfit = all.find(({ nextX, nextY }) => ![nextX, nextY].every(fitsI16));
  if (unfit) {
    report("runtime-container", {
      at: motionSpan,
      message:
        `A frame's motion of ${unfit.nextX} ${unfit.nextY} does not fit 16 bits`,
      hint: I16_HINT,
    });
  }
  return all;
}
