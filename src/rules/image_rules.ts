import type { Rule } from "../diagnostics/rule.ts";
import { imageRule } from "../sprites/rule_ids.ts";
import type { Behaviour } from "./behaviours.ts";
import { engineMisread } from "./image/engine_misread.ts";
import { fofrmCount } from "./image/fofrm_count.ts";
import { fofrmDirections } from "./image/fofrm_directions.ts";
import { fofrmNestedShared } from "./image/fofrm_nested_shared.ts";
import { fofrmReference } from "./image/fofrm_reference.ts";
import { malformedInputs } from "./image/malformed_inputs.ts";
import { playbackTiming } from "./image/playback_timing.ts";
import { runtimeContainer } from "./image/runtime_container.ts";
import { tgaSubset } from "./image/tga_subset.ts";

/** The importers and the container's writer check these as they bake. */
export const IMAGE_RULES: Rule[] = [
  fofrmCount,
  fofrmDirections,
  fofrmNestedShared,
  fofrmReference,
  tgaSubset,
  malformedInputs,
  runtimeContainer,
  playbackTiming,
  engineMisread,
];

/** The image rules that no source file can break. */
export const IMAGE_BEHAVIOURS: Behaviour[] = [
  {
    id: imageRule("rgba-payload").id,
    summary:
      "Each frame holds width × height × 4 bytes; `encodeSprite` refuses one that does not.",
    test: "tests/sprites/library_test.ts",
  },
  {
    id: imageRule("project-visible").id,
    summary:
      "`report` shows sizes, alpha edges, mirrors, directions, cadence, offsets and hit masks, before and after, for a person to judge.",
    test: "tests/report/page_test.ts",
  },
];
