import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Symbols } from "../../src/core/symbols.ts";
import { ValueEncoder } from "../../src/schema/value_encoder.ts";
import { schemaOf } from "./schema_of.ts";

const symbols = new Symbols();

/** By type: each text with its bytes in hexadecimal, or why it is refused. */
const CASES: Record<string, Record<string, string | RegExp>> = {
  int8: { "-128": "80", "127": "7f", "-129": /not fit/, "128": /not fit/ },
  uint8: { "0": "00", "255": "ff", "-1": /not fit/, "256": /not fit/ },
  int16: {
    "-32768": "0080",
    "32767": "ff7f",
    "-32769": /not fit/,
    "32768": /not fit/,
  },
  uint16: { "65535": "ffff", "65536": /not fit/ },
  int32: {
    "-2147483648": "00000080",
    "2147483647": "ffffff7f",
    "2147483648": /not fit/,
    "0x10": "10000000",
    "12abc": /not an integer/,
  },
  uint32: { "4294967295": "ffffffff", "4294967296": /not fit/ },
  int64: {
    "9223372036854775807": "ffffffffffffff7f",
    "-9223372036854775808": "0000000000000080",
    "9223372036854775808": /not fit|not an integer/,
  },
  // The engine lets a script declare it, and crashes on any value.
  uint64: { "1": /no uint64/ },
  "uint64[]": { "": "", "1": /no uint64/ },
  float32: {
    "0.25": "0000803e",
    "3.4028234e38": "ffff7f7f",
    "3.5e38": /not fit/,
    "1,5": /not a number/,
  },
  bool: {
    "True": "01",
    "0": "00",
    "2": /not a boolean/,
    "yes": /not a boolean/,
  },
  ItemOwnership: {
    "Nowhere": "03",
    "3": "03",
    "4": /not an entry/,
    "nowhere": /not an entry/,
  },
  mpos: { "1 -2": "0100feff", "1": /has 1 value/, "1 2 3": /has 3 values/ },
  string: { '"a\\nb"': "610a62", '"a': /closing quote is missing/ },
  "uint8[]": { "": "", "1 2": "0102", "1 x": /not an integer/ },
  "uint8=>int16": { "1 2": "01000200", "1 2 3": /has no value/ },
};

for (const [type, cases] of Object.entries(CASES)) {
  Deno.test(`values of ${type}, on both sides of each bound`, () => {
    const property = schemaOf(`Property Thing Common ${type} P`).types.get(
      "Thing",
    )!.properties.get("P")!;
    const encode = (text: string) =>
      Buffer.from(
        new ValueEncoder(symbols).encode(property, symbols.of(text)).bytes,
      ).toString("hex");
    for (const [text, expected] of Object.entries(cases)) {
      if (expected instanceof RegExp) {
        assert.throws(() => encode(text), expected, text);
      } else assert.equal(encode(text), expected, text);
    }
  });
}

Deno.test("a dictionary's keys are listed if they are strings, not if they are ids", () => {
  const { properties } = schemaOf(
    "Property Thing Common ProtoItem=>int32 ById",
    "Property Thing Common hstring=>int32 ByTag",
  ).types.get("Thing")!;
  const encode = (name: string) =>
    new ValueEncoder(symbols).encode(
      properties.get(name)!,
      symbols.of("coin 3"),
    );
  assert.deepEqual(encode("ByTag").strings, [symbols.of("coin")]);
  assert.deepEqual(encode("ById").strings, []);
  assert.deepEqual(encode("ById").bytes, encode("ByTag").bytes);
  assert.equal(encode("ById").references[0].name, "coin");
});
