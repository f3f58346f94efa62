import { alignmentOf } from "./layout.ts";
import type { BaseType, Property } from "./schema.ts";

export const RECORD_ALIGNMENT = 8;

/** The strictest alignment inside a property's value. */
export function alignmentOfValue({ base, key, isArray }: Property): number {
  const of = (type: BaseType) =>
    type.kind === "record" ? RECORD_ALIGNMENT : alignmentOf(type.size || 4);
  if (key) return Math.max(of(key), of(base), isArray ? 4 : 1);
  return base.kind === "string" && !isArray ? 1 : of(base);
}
