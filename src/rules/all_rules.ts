import type { Rule } from "../diagnostics/rule.ts";
import { type Behaviour, BEHAVIOURS } from "./behaviours.ts";
import { nothingChecked } from "./content/nothing_checked.ts";
import { CONTENT_RULES } from "./content_rules.ts";
import { IMAGE_BEHAVIOURS, IMAGE_RULES } from "./image_rules.ts";
import { OBJECT_ID_BEHAVIOURS, OBJECT_ID_RULES } from "./object_id_rules.ts";
import { absentInput } from "./project/absent_input.ts";
import { schema } from "./project/schema.ts";
import { settings } from "./project/settings.ts";
import { staleOutput } from "./project/stale_output.ts";
import { unsupported } from "./project/unsupported.ts";

/** Every rule that can give a finding. */
export const ALL_RULES: readonly Rule[] = [
  ...new Set([
    ...CONTENT_RULES,
    nothingChecked,
    ...IMAGE_RULES,
    settings,
    schema,
    absentInput,
    unsupported,
    staleOutput,
    ...OBJECT_ID_RULES,
  ]),
];

/** Every id that describes behaviour instead. */
export const ALL_BEHAVIOURS: readonly Behaviour[] = [
  ...BEHAVIOURS,
  ...IMAGE_BEHAVIOURS,
  ...OBJECT_ID_BEHAVIOURS,
];
