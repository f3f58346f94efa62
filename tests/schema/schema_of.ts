import { SourceText } from "../../src/diagnostics/source_text.ts";
import { buildSchema } from "../../src/schema/build_schema.ts";
import type { TagFault } from "../../src/schema/declarations.ts";
import { builtInProfile } from "../../src/schema/profile.ts";
import type { Schema } from "../../src/schema/schema.ts";
import { readScriptTags } from "../../src/schema/script_tags.ts";
import { bytesOf } from "../support/projects.ts";

export function schemaOfScript(text: string): Schema {
  const faults: TagFault[] = [];
  const tags = readScriptTags([new SourceText("a.fos", bytesOf(text))], faults);
  return buildSchema(builtInProfile("2026-08").declarations, tags, faults);
}

/** The schema of 2026-08 with these tags, after one for the fixed type `Thing`. */
export function schemaOf(...tags: string[]): Schema {
  const lines = ["FixedType Common Thing", ...tags].map((tag) =>
    `///@ ${tag}\n`
  );
  return schemaOfScript(lines.join(""));
}
