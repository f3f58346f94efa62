import { posix } from "node:path";
import { quote } from "../diagnostics/wording.ts";
import { extensionOf, folderOf, withoutExtension } from "../syntax/paths.ts";
import type { FofrmReference } from "./formats/fofrm.ts";
import type { ImageFolder } from "./image_folder.ts";
import { IMAGE_EXTENSIONS } from "./importers.ts";
import type { ReportImage } from "./rule_ids.ts";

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
  report("fofrm-reference", {
    at,
    message: `Image ${quote(path)} is not in the pack`,
    hint: folder.suggester.suggest(path)?.hint,
  });
  return undefined;
}
