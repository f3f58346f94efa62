/**
 * Checks and bakes the content of an FOnline game (prototypes, maps and
 * sprites), and checks SkookumScript object-id files.
 *
 * Bad content is data: it gives diagnostics, and the run goes on. A call that
 * cannot be carried out throws a {@link RunError}. Functions that take bytes
 * and have no report to give throw an {@link InputError} for bad ones.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const { diagnostics, summary } = await check(["examples/outpost"]);
 * assert.deepEqual([diagnostics, summary.errors], [[], 0]);
 * ```
 *
 * @module
 */

// What every run returns or throws.
export type {
  Diagnostic,
  Edit,
  Location,
  Note,
  Severity,
} from "./src/diagnostics/diagnostic.ts";
export { InputError, RunError } from "./src/diagnostics/input_error.ts";
export type { Report, Summary } from "./src/pipeline/report.ts";
export type { Progress } from "./src/pipeline/run.ts";

// Projects.
export { check, type CheckOptions } from "./src/check/check.ts";
export { type Review, review, type ReviewOptions } from "./src/check/review.ts";
export { bake, type BakeOptions } from "./src/pipeline/bake.ts";
export {
  watch,
  type WatchOptions,
  type WatchUpdate,
} from "./src/watch/watch.ts";
export { verify, type VerifyOptions } from "./src/verify/verify.ts";
export { inspect, type InspectOptions } from "./src/inspect/inspect.ts";
export type { Inspection } from "./src/inspect/inspection.ts";
export {
  type ReportOptions,
  writeReport,
  type WrittenReport,
} from "./src/report/write_report.ts";

// Maps.
export type { MapOptions } from "./src/runtime/open_maps.ts";
export { type Footprints, footprints } from "./src/runtime/footprints.ts";
export {
  type ExplainedHex,
  explainHex,
  type Materialization,
  materialize,
  type MaterializedMap,
} from "./src/runtime/materialize.ts";
export { formatMaps, type FormatOptions } from "./src/mapper/format_maps.ts";
export { migrateMaps, type MigrateOptions } from "./src/mapper/migrate_maps.ts";
export type { RewriteReport } from "./src/mapper/rewrite_report.ts";

// Images and baked files, as bytes.
export {
  decodeSprite,
  type DecodeSpriteOptions,
} from "./src/sprites/decode_sprite.ts";
export { encodeSprite } from "./src/sprites/encode_sprite.ts";
export {
  readSprite,
  type ReadSpriteOptions,
  type Sprite,
  type SpriteFrame,
} from "./src/baked/sprite.ts";
export { type BakedMap, readBakedMap } from "./src/baked/map.ts";
export {
  type PrototypePack,
  readPrototypePack,
} from "./src/baked/prototype_pack.ts";

// Object ids.
export { mergeIds, type ParsedIds, parseIds } from "./src/object_ids/ids.ts";
export { writeIds } from "./src/object_ids/write_ids.ts";
export { parseIdFileName } from "./src/object_ids/file_names.ts";
export {
  type IdListing,
  listIds,
  type ListIdsOptions,
} from "./src/object_ids/list_ids.ts";

// Rules.
export {
  type ExplainedRule,
  explainRule,
  type ListedRule,
  listRules,
  type RuleList,
} from "./src/rules/rule_list.ts";

export { VERSION } from "./src/version.ts";
