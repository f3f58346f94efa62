import { withScratch } from "../core/core.ts";
import type { Finding, Findings } from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { findTimingFault, writeContainer } from "./container.ts";
import type { ImageFolder } from "./image_folder.ts";
import { imageRule, type ReportImage } from "./rule_ids.ts";
import type { Sheet } from "./sheet.ts";
import { SpriteLoader } from "./sprite_loader.ts";
import { Unusable } from "./used_image.ts";

/**
 * Checks the image at `path` by baking it, and gives the container to `use`
 * unless there is an error. The bytes are valid only until `use` returns.
 */
export function bakeSprite<T>(
  folder: ImageFolder,
  path: string,
  findings: Findings,
  use: (container: Uint8Array, sheet: Sheet) => T,
): T | undefined {
  const errorsBefore = findings.errors;
  // That the engine misreads a file matters only if the file is sound.
  const misreadings: Finding[] = [];
  const report: ReportImage = (name, finding) => {
    if (name === "engine-misread") return void misreadings.push(finding);
    findings.report(imageRule(name), { ...finding, unbakeable: true });
  };

  const loader = new SpriteLoader(folder, path);
  return withScratch((core) => {
    let sheet, container;
    try {
      sheet = loader.load(report);
      container = writeContainer(core, sheet);
    } catch (error) {
      if (error instanceof InputError) {
        const usual = imageRule("malformed-inputs").id;
        findings.reportUnreadable(usual, folder.nameOf(path)!, error);
      } else if (!(error instanceof Unusable)) throw error;
      return undefined;
    }
    const timingFault = findTimingFault(sheet);
    if (timingFault) {
      report("playback-timing", { at: loader.timingPlace, ...timingFault });
      return undefined;
    }
    const rule = imageRule("engine-misread");
    for (const finding of misreadings) findings.report(rule, finding);
    return findings.errors > errorsBefore ? undefined : use(container, sheet);
  });
}
