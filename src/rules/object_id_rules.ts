import type { Rule } from "../diagnostics/rule.ts";

export const OBJECT_ID_RULES: Rule[] = [];

/** Ids that describe behaviour and give no finding. Each object-id rule names a fault. */
export const OBJECT_ID_BEHAVIOURS: {
  id: string;
  summary: string;
  test: string;
}[] = [];
