// The engine's own types and properties: tags in C++ headers, each describing
// the declaration below it.
import { malformed } from "../diagnostics/input_error.ts";
import type { SourceText, Span } from "../diagnostics/source_text.ts";
import { parseInteger } from "../syntax/numbers.ts";
import {
  type Declarations,
  type EnumDeclaration,
  noDeclarations,
  type PropertyDeclaration,
  type TagFault,
} from "./declarations.ts";
import { readMigration } from "./migration_tag.ts";
import { readLayout, readScope, readTags, type Tag, wordsOf } from "./tags.ts";

/** A comment may hold a brace, so a body ends at one that follows a blank. */
const END_OF_ENUM = /(?<=[\0- ])\}|\/\/\/@\s*ExportEnum\b/g;
/** Enough to reach the declaration past the comments that may come between. */
const DECLARATION_BYTES = 1024;
/** As wide as a build option says. A game that widens it is not baked. */
const COORDINATE = /\bmcoord\b/g;
const COMMENT = /\/\/.*/g;

/** Reads the tags of an engine checkout's headers. */
export function readEngineTags(
  headers: Iterable<SourceText>,
  faults: TagFault[],
): Declarations {
  const found = noDeclarations();
  /** `ipos32` is `ipos` to scripts. */
  const scriptNames = new Map<string, string>();
  for (const header of headers) {
    let decoded: string | undefined;
    // With a character for each byte, positions in the text are offsets.
    const chars = () =>
      decoded ??= new TextDecoder("latin1").decode(header.bytes);
    let ownerAt: ((offset: number) => string) | undefined;
    readTags(header, faults, (tag) => {
      const { name, text, span } = tag;
      if (name === "ExportEntity") {
        const words = wordsOf(text);
        if (words.length === 0) throw malformed("The entity has no name");
        found.entities.push({
          name: words[0],
          scope: "Common",
          kind: "engine",
          hasPrototypes: words.includes("HasProtos"),
        });
      } else if (name === "ExportValueType") {
        const [, native] = matchBelow(span, /^(?:struct|class|using) (\w+)/);
        const typeName = /\bName\s*=\s*(\w+)/.exec(text)?.[1] ?? native;
        scriptNames.set(native, typeName);
        found.valueTypes.push({
          name: typeName,
          fields: readLayout(text.replace(COORDINATE, "int16")),
          span,
        });
      } else if (name === "ExportProperty") {
        ownerAt ??= findOwners(chars());
        found.properties.push(readProperty(tag, ownerAt(span.start)));
      } else if (name === "ExportEnum") {
        found.enums.push(readEnum(span, chars()));
      } else if (name === "MigrationRule") {
        found.migrations.push(readMigration(tag));
      }
    });
  }
  for (const property of found.properties) {
    property.type = scriptType(property.type, scriptNames);
  }
  // Every entity starts with the shared properties, whichever file came first.
  const rank = ({ owner }: PropertyDeclaration) => Number(owner !== "Entity");
  found.properties.sort((a, b) => rank(a) - rank(b));
  return found;
}

function matchBelow(
  { source, end }: Span,
  pattern: RegExp,
  until = end + DECLARATION_BYTES,
): RegExpExecArray {
  const code = source.text(end, until).replace(COMMENT, "").trimStart();
  const match = pattern.exec(code);
  if (!match) throw malformed("Cannot read the declaration below this tag");
  return match;
}

/** Tells which `class <Owner>Properties` an offset lies in. */
function findOwners(text: string): (offset: number) => string {
  const classes = [...text.matchAll(/^class (\w+)Properties\b(?!;)/gm)];
  return (offset) => {
    const owner = classes.findLast(({ index }) => index < offset);
    if (!owner) throw malformed("The property is in no Properties class");
    return owner[1];
  };
}

function readProperty({ text, span }: Tag, owner: string): PropertyDeclaration {
  const [scope, ...flags] = wordsOf(text);
  const [, type, name] = matchBelow(span, /^\w+\((.+),\s*(\w+)\)/);
  flags.push("CoreProperty");
  return { owner, scope: readScope(scope), type, name, flags, span };
}

function scriptType(native: string, scriptNames: Map<string, string>): string {
  const element = /^vector<(.+)>$/.exec(native)?.[1];
  if (element) return `${scriptType(element, scriptNames)}[]`;
  return scriptNames.get(native) ?? native.replace(/_t$/, "");
}

function readEnum(span: Span, text: string): EnumDeclaration {
  END_OF_ENUM.lastIndex = span.end;
  const end = END_OF_ENUM.exec(text);
  if (end?.[0] !== "}") {
    throw malformed("The enum below this tag is not closed");
  }
  const [, name, bits = "32", body] = matchBelow(
    span,
    /^enum class (\w+)(?:\s*:\s*u?int(8|16|32|64)_t)?\s*\{([^]*)/,
    end.index,
  );
  const entries: Record<string, number> = {};
  let next = 0;
  for (const entry of body.split(",")) {
    const [key, written] = entry.split("=").map((part) => part.trim());
    if (key === "") continue;
    const value = written === undefined ? next : parseInteger(written);
    if (value === undefined) throw malformed(`${name}::${key} is no number`);
    entries[key] = Number(value);
    next = Number(value) + 1;
  }
  return { name, size: Number(bits) / 8, entries, span };
}
