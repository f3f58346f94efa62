// The image rules as importers know them. Their docs are in `src/rules/image`,
// which no worker has to load.
import type { Finding } from "../diagnostics/findings.ts";
import { InputError } from "../diagnostics/input_error.ts";
import type { Rule } from "../diagnostics/rule.ts";

export type ImageRuleName =
  | "engine-misread"
  | "fofrm-count"
  | "fofrm-directions"
  | "fofrm-nested-shared"
  | "fofrm-reference"
  | "malformed-inputs"
  | "playback-timing"
  | "project-visible"
  | "rgba-payload"
  | "runtime-container"
  | "tga-subset";

/** Takes a finding under the image rule of this name. */
export type ReportImage = (rule: ImageRuleName, finding: Finding) => void;

/** Of a TGA that is outside the engine's subset, and can be brought into it. */
export const FIXABLE_TGA_HINT =
  "Run check --fix, or save it with 24 or 32 bits a pixel, no id and its origin at the bottom left";

export function imageRule(name: ImageRuleName): Omit<Rule, "docs"> {
  return {
    id: `image-format.validation.${name}`,
    severity: name === "engine-misread" ? "warning" : "error",
  };
}

export function imageError(
  name: ImageRuleName,
  message: string,
  hint?: string,
): InputError {
  return new InputError(message, imageRule(name).id, hint);
}
