import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Symbols } from "../../src/core/symbols.ts";
import { InputError } from "../../src/diagnostics/input_error.ts";
import { SourceText } from "../../src/diagnostics/source_text.ts";
import { buildSchema } from "../../src/schema/build_schema.ts";
import type { TagFault } from "../../src/schema/declarations.ts";
import { builtInProfile } from "../../src/schema/profile.ts";
import type { BaseType, Property } from "../../src/schema/schema.ts";
import { readScriptTags } from "../../src/schema/script_tags.ts";
import { valueToText } from "../../src/schema/value_decoder.ts";
import { ValueEncoder } from "../../src/schema/value_encoder.ts";
import { bytesOf } from "../support/projects.ts";

// deno-fmt-ignore
const BASES = [
  "bool", "int8", "uint8", "int16", "uint16", "int32", "uint32", "int64",
  "float32", "float64", "string", "hstring", "any", "Wood", "Wide", "mpos",
  "ident", "Badge", "ProtoItem", "Note", "Book",
];
const KEYS = ["uint8", "int64", "string", "hstring", "Wood", "ident"];
const TYPES = BASES.flatMap((base) => [base, `${base}[]`])
  .flatMap((type) => [type, ...KEYS.map((key) => `${key}=>${type}`)]);
const TAGS = [
  "Enum Wood Oak = 0",
  "Enum Wood Ash = 200",
  "Enum Wide Low = 0",
  "Enum Wide High = 70000",
  "ValueType Common Badge Layout = hstring - Name + float32 - Wear + int32 - Rank",
  "RefType Common Note",
  "Property Note Common int8 Page",
  "Property Note Common string Text",
  "Property Note Common int64 Time",
  "Property Note Common string[] Words",
  "RefType Common Book",
  "Property Book Common hstring=>int16[] Index",
  "Property Book Common Note Preface",
  "Property Book Common Note[] Notes",
  ...TYPES.map((type, index) => `Property Item Common ${type} Value${index}`),
];

const faults: TagFault[] = [];
const script = bytesOf(TAGS.map((tag) => `///@ ${tag}\n`).join(""));
const { properties } = buildSchema(
  builtInProfile("2026-08").declarations,
  readScriptTags([new SourceText("Test.fos", script)], faults),
  faults,
).types.get("Item")!;
assert.deepEqual(faults.map(({ message }) => message), []);

const symbols = new Symbols();
const encoder = new ValueEncoder(symbols);
const names = new Map<bigint, string>();
const propertyOf = (type: string) =>
  properties.get(`Value${TYPES.indexOf(type)}`)!;
const encode = (property: Property, text: string) =>
  encoder.encode(property, symbols.of(text)).bytes;
const decode = (property: Property, bytes: Uint8Array) =>
  valueToText(property, bytes, (hash) => names.get(hash));

function known(name: string): string {
  names.set(symbols.hash(symbols.of(name)), name);
  return name;
}

["a", "a b", "art\\x.png", "a\\n"].forEach(known);

const SPELLINGS: [type: string, written: string, saved: string][] = [
  ["bool", "1", "True"],
  ["bool[]", "false TRUE", "False True"],
  ["int8", "-0x80", "-128"],
  ["uint32", "0xffffffff", "4294967295"],
  ["int64", "-9223372036854775808", "-9223372036854775808"],
  ["float32", "0.1f", "0.1"],
  ["float32", "100.0", "100"],
  ["float32", "123.456", "123.456001"],
  ["float32", "16.0078125", "16.007812"],
  ["float32", "16.0234375", "16.023438"],
  ["float64", "1e21", "1000000000000000000000"],
  ["Wood", "200", "Ash"],
  ["Wide[]", "70000 0", "High Low"],
  ["string", '"two words"', "two words"],
  ["string", '" padded"', '" padded"'],
  ["string", '"say \\"hi\\""', 'say "hi"'],
  ["string", '""', ""],
  ["hstring", '"art\\\\x.png"', "art\\x.png"],
  ["hstring[]", '"a" "a b" "" art\\x.png', 'a "a b" "" "art\\\\x.png"'],
  ["string[]", "", ""],
  ["mpos", "1  2", "1 2"],
  ["mpos[]", '"1 2"', '"1 2"'],
  ["ident[]", '"7" 8', "7 8"],
  ["Badge[]", '"\\"a b\\" .5 1"', '"\\"a b\\" 0.5 1"'],
  ["uint8=>int16[]", '1 "2 3" 4 "5" 6 ""', '1 "2 3" 4 5 6 ""'],
  ["Note", 'Time 5 Page 0 Text "a b"', 'Text "a b" Time 5'],
  ["Note[]", '"Page 1" ""', '"Page 1" ""'],
  // The mapper's own spelling of these would read back as another value.
  ["float32", "0.0000001", "1e-7"],
  ["float64", "0.123456789", "0.123456789"],
  ["string", '"a\\nb"', '"a\\nb"'],
  ["string", '"no. #1"', '"no. #1"'],
  ["string", '"\\"a\\""', '"\\"a\\""'],
  ["hstring", '"a\\\\n"', '"a\\\\n"'],
  ["string[]", '"#1"', '"#1"'],
];

for (const [type, written, saved] of SPELLINGS) {
  Deno.test(`The ${type} \`${written}\` is saved as \`${saved}\``, () => {
    const property = propertyOf(type);
    assert.equal(decode(property, encode(property, written)), saved);
  });
}

Deno.test("A hash with no known string is shown as its number", () => {
  const property = propertyOf("hstring");
  const bytes = encode(property, "12345678");
  assert.equal(decode(property, bytes), "<hash:28dd7b65ff012f34>");
});

const anyText = fc
  .array(fc.constantFrom(...'an \t\n"\\#=я😀'), { maxLength: 5 })
  .map((characters) => characters.join(""));
/** Quotes every token, as the decoder does not. */
const quoted = (text: string) =>
  `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
const joined = (tokens: string[]) => tokens.map(quoted).join(" ");

/** The text of a single value, without quotes. */
function anyValue(type: BaseType): fc.Arbitrary<string> {
  const finite = { noNaN: true, noDefaultInfinity: true };
  switch (type.kind) {
    case "bool":
      return fc.boolean().map(String);
    case "integer": {
      const cut = type.isSigned ? BigInt.asIntN : BigInt.asUintN;
      return fc.bigInt().map((value) => String(cut(type.size * 8, value)));
    }
    case "float":
      return (type.size === 4 ? fc.float(finite) : fc.double(finite))
        .map(String);
    case "enum":
      return fc.constantFrom(...type.values.keys());
    case "struct":
      return fc.tuple(...type.fields.map(({ type }) => anyValue(type)))
        .map((fields) => fields.length === 1 ? fields[0] : joined(fields));
    case "record": {
      const fields = [...type.fields.properties.values()].map((field) =>
        fc.option(anyLine(field).map((text) => [field.name, text]), { freq: 2 })
      );
      return fc.tuple(...fields)
        .map((pairs) => joined(pairs.flatMap((pair) => pair ?? [])));
    }
    default:
      return anyText.map(known);
  }
}

/** What may follow `Name =`. */
function anyLine({ base, key, isArray }: Property): fc.Arbitrary<string> {
  const few = <T>(element: fc.Arbitrary<T>) =>
    fc.array(element, { maxLength: 3 });
  const value = isArray ? few(anyValue(base)).map(joined) : anyValue(base);
  if (key) {
    return few(fc.tuple(anyValue(key), value))
      .map((entries) => joined(entries.flat()));
  }
  const isText = ["string", "hash", "reference"].includes(base.kind);
  return isText && !isArray ? value.map(quoted) : value;
}

Deno.test("Every value's text encodes to the same bytes", async () => {
  for (const type of TYPES) {
    const property = propertyOf(type);
    await fc.assert(
      fc.property(anyLine(property), (text) => {
        const bytes = encode(property, text);
        const saved = decode(property, bytes);
        assert.deepEqual(encode(property, saved), bytes, `${type}: ${saved}`);
        assert.match(saved, /^(?:\S(?:.*\S)?)?$/);
      }),
      { seed: 1, numRuns: property.key ? 15 : 100 },
    );
  }
});

Deno.test("Any bytes give a text or an InputError", async () => {
  const sparse = fc.array(fc.constantFrom(0, 0, 0, 1, 4, 255), { size: "+1" });
  await fc.assert(
    fc.property(fc.constantFrom(...TYPES), sparse, (type, bytes) => {
      try {
        decode(propertyOf(type), Uint8Array.from(bytes));
      } catch (error) {
        assert.ok(error instanceof InputError, String(error));
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});
