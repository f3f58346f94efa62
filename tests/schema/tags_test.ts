import assert from "node:assert/strict";
import { SourceText } from "../../src/diagnostics/source_text.ts";
import type { TagFault } from "../../src/schema/declarations.ts";
import { readEngineTags } from "../../src/schema/engine_tags.ts";
import { layOut } from "../../src/schema/layout.ts";
import { bytesOf } from "../support/projects.ts";
import { schemaOf, schemaOfScript } from "./schema_of.ts";

const FAULTS: [tags: string, message: RegExp][] = [
  ["Propety Item Common int32 A", /Unknown tag "Propety"/],
  ["Property Item Shared int32 A", /Unknown scope/],
  ["Property Item Common int32", /Expected/],
  ["Property Itme Common int32 A", /Unknown entity type/],
  ["Property Item Common int33 A", /Unknown type/],
  ["Property Item Common int32 Count", /already declared/],
  ["Property Item Common int32 A Mutable", /needs one of/],
  ["Property Item Server int32 A PublicSync", /must be Common/],
  ["Property Item Server int32 A Persistent", /must be Mutable/],
  ["Property Item Common int32 A Nullable", /must name a prototype/],
  ["Property Item Common string A Resource", /must be an hstring/],
  ["Enum E A = 1; Enum E B = 1", /already has an entry of value 1/],
  ["Enum E A; Enum E A", /already declared/],
  ["Enum E A = 2147483648", /no 32-bit integer/],
  ["ValueType Common V Layout = int8 - a + int32 - b", /not aligned/],
  ["ValueType Common V Layout = string - a", /cannot be a string/],
  ["Enum E A\r///@ Enum E B", /end in CR alone/],
  ["Entity Common Item", /already declared/],
];

for (const [tags, message] of FAULTS) {
  Deno.test(`the tags ${tags} are one fault`, () => {
    const { faults } = schemaOf(...tags.split("; "));
    assert.equal(faults.length, 1);
    assert.match(faults[0].message, message);
  });
}

Deno.test("tags are read whatever the line ends, spacing and comments", () => {
  const { types, faults } = schemaOfScript(
    "\uFEFF///@ FixedType Common Thing // note\r\n" +
      "\t///@\tProperty Thing Common int32 => uint8 [] \\\r\n  A\r\n" +
      "///@ Property Thing Server bool B",
  );
  assert.deepEqual(faults, []);
  assert.deepEqual(
    Array.from(
      types.get("Thing")!.properties.values(),
      ({ name, typeName }) => `${typeName} ${name}`,
    ),
    ["int32=>uint8[] A", "bool B"],
  );
});

Deno.test("a script's enum is as wide as its values need", () => {
  for (
    const [value, size] of [[255, 1], [256, 2], [65535, 2], [65536, 4], [-1, 4]]
  ) {
    const { types } = schemaOf(
      "Enum E A = 0",
      `Enum E B = ${value}`,
      "Property Thing Common E P",
    );
    assert.equal(types.get("Thing")!.properties.get("P")!.base.size, size);
  }
});

Deno.test("plain properties fill the gaps of three blocks, on their own sides", () => {
  const thing = schemaOf(
    ...[
      "Common uint8 A",
      "Common int32 B",
      "Common uint16 C",
      "Server int64 D",
      "Client string E",
      "Common bool F Mutable OwnerSync",
      "Common int32 G Mutable PublicSync",
      "Common int32 H Virtual",
    ].map((tag) => `Property Thing ${tag}`),
  ).types.get("Thing")!;
  const shared: [number, number][] = [[1, 16], [2, 20], [3, 18], [6, 8], [
    7,
    0,
  ]];
  assert.deepEqual(layOut(thing, "server"), {
    plainSize: 32,
    offsets: new Map([...shared, [4, 24]]),
    complex: [],
  });
  assert.deepEqual(layOut(thing, "client"), {
    plainSize: 24,
    offsets: new Map(shared),
    complex: [5],
  });
});

Deno.test("engine headers are read in their later style", () => {
  const header = `// Kinds {of things}, by number
///@ ExportEnum
enum class Kind : uint8_t
{
    None = 0, // Nothing, or {} = none
    // The next one
    Some,
    Many = 0x10,
};
// x: A column
///@ ExportValueType Layout = mcoord-x+mcoord-y
struct mpos : ipos<mcoord_t>
///@ ExportValueType Name = ident Layout = int64-value
using ident_t = strong_type<int64_t>;
class ItemProperties : public EntityProperties
{
    ///@ MigrationRule Property Item Rename Kids Children
    // What it holds
    ///@ ExportProperty Server Persistent
    FO_ENTITY_PROPERTY(vector<ident_t>, Children);
};`;
  const faults: TagFault[] = [];
  const { enums, valueTypes, properties, migrations } = readEngineTags([
    new SourceText("a.h", bytesOf(header)),
  ], faults);
  assert.deepEqual(faults, []);
  assert.deepEqual([enums[0].size, enums[0].entries], [1, {
    None: 0,
    Some: 1,
    Many: 16,
  }]);
  assert.deepEqual(valueTypes[0].fields, { x: "int16", y: "int16" });
  assert.deepEqual([properties[0].owner, properties[0].type], [
    "Item",
    "ident[]",
  ]);
  assert.deepEqual([migrations[0].from, migrations[0].to], [
    "Kids",
    "Children",
  ]);
});
