// Loads one source image and all that it uses into a sheet. Only that image's own
// faults are reported: a file that it uses has its turn, and reports its own.
import type { Place } from "../diagnostics/findings.ts";
import { InputError, overLimit } from "../diagnostics/input_error.ts";
import { count, quote } from "../diagnostics/wording.ts";
import { LIMITS } from "../limits.ts";
import { extensionOf, folderOf } from "../syntax/paths.ts";
import { containerSize, U16_MAX } from "./container.ts";
import { moved, resolveReference } from "./fofrm_reference.ts";
import { type FofrmReference, readFofrm } from "./formats/fofrm.ts";
import type { ImageFolder } from "./image_folder.ts";
import { IMPORTERS } from "./importers.ts";
import { restated } from "./restating.ts";
import { imageError, type ReportImage } from "./rule_ids.ts";
import { type Frame, isShared, type Sheet } from "./sheet.ts";
import { type Child, paints, Unusable, type Use } from "./used_image.ts";

export class SpriteLoader {
  /** Where the image's timing is set. */
  timingPlace: Place;
  /** The first fault met in a file that the image uses. */
  usedFault?: InputError;
  /** The FOFRMs being read, each using the next. */
  readonly #chain: string[] = [];
  readonly #children = new Map<string, Child>();

  constructor(
    private readonly folder: ImageFolder,
    private readonly path: string,
  ) {
    this.timingPlace = folder.nameOf(path)!;
  }

  /** @throws {InputError | Unusable} As may the painting of its frames. */
  load(report: ReportImage, options = ""): Sheet {
    return this.#load(this.path, options, report);
  }

  #load(path: string, options: string, report: ReportImage): Sheet {
    const { folder } = this;
    const at = folder.nameOf(path)!, bytes = folder.read(path);
    const importer = IMPORTERS.get(extensionOf(path));
    if (importer) {
      let isMisread = false;
      return importer({
        path,
        bytes,
        options,
        directionCount: folder.directionCount,
        read: (other) => folder.nameOf(other) ? folder.read(other) : undefined,
        misread(message, hint) {
          if (!isMisread) report("engine-misread", { at, message, hint });
          isMisread = true;
        },
      });
    }
    this.#chain.push(path);
    try {
      return this.#flatten(path, bytes, report);
    } finally {
      this.#chain.pop();
    }
  }

  #flatten(path: string, bytes: Uint8Array, outer: ReportImage): Sheet {
    const { folder } = this;
    let failure: Unusable | undefined;
    const report: ReportImage = (rule, finding) => {
      if (rule !== "engine-misread") failure ??= new Unusable();
      outer(rule, finding);
    };
    const document = folder.parser().parse(folder.nameOf(path)!, bytes);
    const fofrm = readFofrm(document, folder.directionCount, report);
    if (path === this.path) this.timingPlace = fofrm.timingSpan;

    const directions = fofrm.directions.map(({ references, ...direction }) => {
      const frames: Frame[] = [];
      for (const reference of references) {
        const found = this.#follow(path, reference, report);
        if (found instanceof Unusable) {
          failure = found.reason ? found : failure ?? found;
        } else for (const frame of found) frames.push(frame);
        if (frames.length > U16_MAX) {
          throw overLimit(
            "The sprite",
            frames.length,
            U16_MAX,
            "frames or more",
          );
        }
      }
      return { ...direction, frames };
    });
    if (failure) throw failure;

    const { length } = directions[0].frames;
    const odd = directions.findIndex(({ frames }) => frames.length !== length);
    if (odd >= 0) {
      const found = count(directions[odd].frames.length, "frame");
      const message =
        `Direction ${odd} has ${found}; direction 0 has ${length}`;
      report("fofrm-directions", { at: directions[odd].span, message });
      throw new Unusable();
    }
    if (folderOf(path) === "") {
      report("engine-misread", {
        at: document.span(0),
        message:
          "The engine finds no image from a FOFRM in a pack's top folder",
        hint: "Move it and its images into a folder",
      });
    }
    return { durationMs: fofrm.durationMs, directions };
  }

  /** The frames that a reference gives. */
  #follow(
    from: string,
    reference: FofrmReference,
    report: ReportImage,
  ): Frame[] | Unusable {
    const { span: at, text } = reference;
    const target = resolveReference(this.folder, from, reference, report);
    if (target === undefined) return new Unusable();
    const use = { ...target, reference, report };

    const { sheet } = this.#child(target.path, target.options);
    if (sheet instanceof Unusable) {
      const { reason } = sheet;
      if (reason instanceof InputError) this.#explain(use, reason);
      else if (reason === "cycle") {
        const message = `${quote(text)} leads back to this file`;
        report("fofrm-reference", { at, message });
      } else if (reason === "depth" && from === this.path) {
        const limit = LIMITS.fofrmDepth;
        throw overLimit("The chain", limit + 1, limit, "FOFRMs or more");
      }
      return typeof reason === "string" ? sheet : new Unusable();
    }
    if (sheet.directions[0].frames.some(isShared)) {
      report("fofrm-nested-shared", {
        at,
        message: `${quote(text)} repeats a frame, which a FOFRM cannot use`,
        hint: "Refer to a sequence whose frames are all different",
      });
      return new Unusable();
    }

    let frames = sheet.directions[0].frames as Frame[];
    if (IMPORTERS.has(extensionOf(use.path))) frames = this.#watch(use, frames);
    return moved(frames, reference, report);
  }

  /** Wraps the frames, since some faults and misreadings show only in painting. */
  #watch(use: Use, frames: Frame[]): Frame[] {
    return frames.map((frame) => ({
      ...frame,
      paint: (core, target) => {
        try {
          frame.paint(core, target);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          this.#explain(use, error);
          throw new Unusable();
        }
        if (use.options && frame === frames.at(-1)) this.#warnOfMisread(use);
      },
    }));
  }

  /** Reports a fault at the reference, if only its options bring it out. */
  #explain({ path, options, reference, report }: Use, error: InputError): void {
    this.usedFault ??= restated(path, error);
    if (options === "" || !this.#bakesAlone(path)) return;
    const message = `${quote(reference.text)}: ${error.message}`;
    report("fofrm-reference", {
      at: reference.span,
      message,
      hint: error.hint,
    });
  }

  /** Reports a misreading at the reference, if only its options bring it out. */
  #warnOfMisread({ path, options, reference, report }: Use): void {
    const { misread } = this.#child(path, options);
    const alone = this.#child(path, "");
    if (!misread || alone.misread) return;
    // Painting may yet show that the file is misread alone, too.
    if (this.#bakesAlone(path) && alone.misread) return;
    const message = `${quote(reference.text)}: ${misread}`;
    report("engine-misread", { at: reference.span, message });
  }

  #child(path: string, options: string): Child {
    if (this.#chain.includes(path)) {
      // A cycle that this image only leads into is reported by its members.
      if (path === this.path) return { sheet: new Unusable("cycle") };
      this.usedFault ??= imageError("fofrm-reference", `${path} uses itself`);
      return { sheet: new Unusable() };
    }
    const isTooDeep = this.#chain.length >= LIMITS.fofrmDepth &&
      !IMPORTERS.has(extensionOf(path));
    if (isTooDeep) return { sheet: new Unusable("depth") };

    const key = `${path}$${options}`;
    let child = this.#children.get(key);
    if (!child) this.#children.set(key, child = this.#loadChild(path, options));
    return child;
  }

  #loadChild(path: string, options: string): Child {
    const child: Partial<Child> = {};
    const note: ReportImage = (rule, { message, hint }) => {
      if (rule === "engine-misread") child.misread = message;
      else this.usedFault ??= imageError(rule, `${path}: ${message}`, hint);
    };
    let sheet;
    try {
      sheet = this.#load(path, options, note);
      containerSize(sheet);
    } catch (error) {
      if (error instanceof InputError) sheet = new Unusable(error);
      else if (error instanceof Unusable) sheet = error;
      else throw error;
    }
    return Object.assign(child, { sheet });
  }

  #bakesAlone(path: string): boolean {
    const child = this.#child(path, "");
    return child.paints ??= paints(child.sheet);
  }
}
