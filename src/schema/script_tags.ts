// What a game adds to the engine: the `///@` tags of its `.fos` scripts.
import { InputError, malformed } from "../diagnostics/input_error.ts";
import type { SourceText } from "../diagnostics/source_text.ts";
import { inUtf8 } from "../syntax/encoding.ts";
import { parseInteger } from "../syntax/numbers.ts";
import {
  type Declarations,
  type EnumEntryDeclaration,
  noDeclarations,
  type PropertyDeclaration,
  type TagFault,
} from "./declarations.ts";
import { readMigration } from "./migration_tag.ts";
import {
  notOneOf,
  readLayout,
  readScope,
  readTags,
  type Tag,
  wordsOf,
} from "./tags.ts";

const PROPERTY =
  /^(\w+) (\w+) (\w+(?: = > \w+)?(?: \[ \])?) (\w+(?: \. \w+)?)(?: (.*))?$/;

/** Reads the tags of scripts, which must come in path order. */
export function readScriptTags(
  scripts: Iterable<SourceText>,
  faults: TagFault[],
): Declarations {
  const found = noDeclarations();
  const holders: PropertyDeclaration[] = [];
  const readers: Record<string, (tag: Tag) => unknown> = {
    Property: (tag) => found.properties.push(readProperty(tag)),
    Enum: (tag) => found.enumEntries.push(readEnumEntry(tag)),
    Entity: (tag) => {
      const hasPrototypes = wordsOf(tag.text).includes("HasProtos");
      found.entities.push({ ...readType(tag), kind: "custom", hasPrototypes });
    },
    FixedType: (tag) =>
      found.entities.push({
        ...readType(tag),
        kind: "fixed",
        hasPrototypes: true,
      }),
    EntityHolder: (tag) => holders.push(readHolder(tag)),
    ValueType: (tag) =>
      found.valueTypes.push({ ...readType(tag), fields: readLayout(tag.text) }),
    RefType: (tag) => found.refTypes.push(readType(tag)),
    MigrationRule: (tag) => found.migrations.push(readMigration(tag)),
  };
  const tagNames = [...Object.keys(readers), "Event", "RemoteCall", "Setting"];

  for (const script of scripts) {
    const readable = inUtf8(script);
    if (readable !== script) {
      const message = "The script is UTF-16, which the engine cannot read";
      faults.push({ span: script.span(0), message, hint: "Save it as UTF-8" });
    }
    readTags(readable, faults, (tag) => {
      if (!tagNames.includes(tag.name)) {
        throw notOneOf("tag", tag.name, tagNames);
      }
      readers[tag.name]?.(tag);
    });
  }
  found.properties.unshift(...holders);
  return found;
}

function expected(form: string): InputError {
  return new InputError(`Expected \`///@ ${form}\``);
}

function readType({ name: tagName, text, span }: Tag) {
  const [scope, name] = wordsOf(text);
  if (name === undefined) throw expected(`${tagName} Scope Name`);
  return { scope: readScope(scope), name, span };
}

function readProperty({ text, span }: Tag): PropertyDeclaration {
  const match = PROPERTY.exec(wordsOf(text).join(" "));
  if (!match) throw expected("Property Owner Scope Type Name Flags…");
  const [, owner, scope, type, name, flags] = match;
  return {
    owner,
    scope: readScope(scope),
    type: type.replaceAll(" ", ""),
    name: name.replaceAll(" ", ""),
    flags: flags?.split(" ") ?? [],
    span,
  };
}

/** A holder lists the entities that it holds in a property of its own. */
function readHolder({ text, span }: Tag): PropertyDeclaration {
  const [, owner, , entry, ...flags] = wordsOf(text);
  if (entry === undefined) {
    throw expected("EntityHolder Scope Holder Held Entry");
  }
  return {
    owner,
    scope: "Server",
    type: "ident[]",
    name: `${entry}Ids`,
    flags: ["CoreProperty", ...flags.filter((flag) => flag === "Persistent")],
    span,
  };
}

function readEnumEntry({ text, span }: Tag): EnumEntryDeclaration {
  const [owner, name, equals, first, second] = wordsOf(text);
  if (name === undefined) throw expected("Enum Name Entry = Value");
  if (equals !== "=") return { owner, name, span };
  const value = parseInteger(first === "-" ? `-${second}` : first ?? "");
  if (value === undefined || BigInt.asIntN(32, value) !== value) {
    throw malformed(`The value of ${owner}::${name} is no 32-bit integer`);
  }
  return { owner, name, value: Number(value), span };
}
