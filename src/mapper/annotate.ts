import type { ConfigDocument } from "../syntax/config_document.ts";
import { type RawText, rawTextOf } from "./byte_sink.ts";
import type { SavedField } from "./fields.ts";
import { isAssignment, type Remarks } from "./layout.ts";
import { commentOf } from "./source_lines.ts";

export interface AnnotatedField extends SavedField {
  /** The lines above it, which stay in its place if it is left out. */
  above?: RawText[];
  /** The comment that ends its line. */
  trailing?: RawText;
}

/**
 * Gives each field the remarks of the lines that it was made from. A line whose
 * value another line overrides becomes a comment: it must not count again, and
 * only its author knows which of the two was meant.
 */
export function annotate(
  fields: AnnotatedField[],
  { document, section }: { document: ConfigDocument; section: number },
  remarks: Remarks | undefined,
): AnnotatedField[] {
  const end = document.sectionEnd(section);
  let sourced = 0;
  for (const { source, key } of fields) {
    // `$Parent` is listed whether it is there or not.
    if (source !== undefined && key !== "$Parent") sourced++;
  }
  if (remarks === undefined && sourced === end - section - 1) return fields;

  const raw = (symbol: number) => rawTextOf(document.symbols.bytes(symbol));
  const bySource = new Map(fields.map((field) => [field.source, field]));
  const standing = new Map<number, number>();
  for (let at = section + 1; at < end; at++) {
    if (document.isEntry(at)) standing.set(document.keySymbol(at), at);
  }
  for (let at = section + 1; at < end; at++) {
    if (!isAssignment(document, at)) continue;
    const key = document.keySymbol(at), entry = standing.get(key)!;
    let field = bySource.get(key);
    if (field === undefined) {
      bySource.set(key, field = { key: raw(key) });
      fields.push(field);
    }
    const above = field.above ??= [];
    if (field.trailing) above.push(field.trailing);
    for (const line of remarks?.above.get(at) ?? []) above.push(line);
    field.trailing = remarks?.trailing.get(at);
    const isOverridden = at < entry
      ? document.valueSymbol(at) !== document.valueSymbol(entry)
      : at === entry && field.source === undefined;
    if (!isOverridden) continue;
    above.push(asComment(`${raw(key)} = ${raw(document.valueSymbol(at))}`));
  }
  return fields.map(withSafeTrailing);
}

/** One that ended in a backslash would take the next line with it. */
function asComment(text: RawText): RawText {
  return text.endsWith("\\") ? `# ${text} #` : `# ${text}`;
}

/** A comment goes above a key that is left out, or whose quote is left open. */
function withSafeTrailing(field: AnnotatedField): AnnotatedField {
  const { key, value, above = [], trailing } = field;
  const canTrail = typeof value === "string"
    ? commentOf(`${key} = ${value} #`) === "#"
    : value !== undefined;
  if (trailing === undefined || canTrail) return field;
  return { key, value, above: [...above, trailing] };
}
