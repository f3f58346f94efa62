import type { Rule } from "../diagnostics/rule.ts";

export const OBJECT_ID_RULES: Rule[] = [];
