import { badEscape } from "./object_id/bad_escape.ts";
import { bareCr } from "./object_id/bare_cr.ts";
import { classMismatch } from "./object_id/class_mismatch.ts";
import { commentInRawId } from "./object_id/comment_in_raw_id.ts";
import { controlChar } from "./object_id/control_char.ts";
import { duplicateId } from "./object_id/duplicate_id.ts";
import { encoding } from "./object_id/encoding.ts";
import { fileName } from "./object_id/file_name.ts";
import { ignoredFile } from "./object_id/ignored_file.ts";
import { inferredClass } from "./object_id/inferred_class.ts";
import { inheritedMode } from "./object_id/inherited_mode.ts";
import { metaKey } from "./object_id/meta_key.ts";
import { metaSyntax } from "./object_id/meta_syntax.ts";
import { metaValue } from "./object_id/meta_value.ts";
import { misplacedFile } from "./object_id/misplaced_file.ts";
import { missingFile } from "./object_id/missing_file.ts";
import { nonAscii } from "./object_id/non_ascii.ts";
import { noneInherits } from "./object_id/none_inherits.ts";
import { notEnabled } from "./object_id/not_enabled.ts";
import { obsoleteKey } from "./object_id/obsolete_key.ts";
import { oldOperator } from "./object_id/old_operator.ts";
import { overlayEntry } from "./object_id/overlay_entry.ts";
import { overlayMissing } from "./object_id/overlay_missing.ts";
import { quoteInRawId } from "./object_id/quote_in_raw_id.ts";
import { tooLong } from "./object_id/too_long.ts";
import { trailingSpace } from "./object_id/trailing_space.ts";
import { unknownClass } from "./object_id/unknown_class.ts";
import { unknownId } from "./object_id/unknown_id.ts";
import { unterminatedComment } from "./object_id/unterminated_comment.ts";
import { unterminatedSymbol } from "./object_id/unterminated_symbol.ts";
import type { ObjectIdRule } from "./object_id_rule.ts";

export const OBJECT_ID_RULES: ObjectIdRule[] = [
  fileName,
  classMismatch,
  misplacedFile,
  ignoredFile,
  inheritedMode,
  encoding,
  bareCr,
  unterminatedComment,
  unterminatedSymbol,
  badEscape,
  tooLong,
  trailingSpace,
  commentInRawId,
  quoteInRawId,
  nonAscii,
  controlChar,
  duplicateId,
  metaSyntax,
  metaKey,
  metaValue,
  obsoleteKey,
  noneInherits,
  missingFile,
  unknownId,
  inferredClass,
  unknownClass,
  notEnabled,
  oldOperator,
  overlayEntry,
  overlayMissing,
];

/** Ids that describe behaviour and give no finding. Each object-id rule names a fault. */
export const OBJECT_ID_BEHAVIOURS: {
  id: string;
  summary: string;
  test: string;
}[] = [];
