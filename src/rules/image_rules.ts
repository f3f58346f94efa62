import type { Rule } from "../diagnostics/rule.ts";

export const IMAGE_RULES: Rule[] = [];
