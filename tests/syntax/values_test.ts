import assert from "node:assert/strict";
import {
  parseDecimal,
  parseInteger,
  parseSetting,
} from "../../src/syntax/numbers.ts";
import { splitTokens, unescape } from "../../src/syntax/tokens.ts";

function testTable<T>(read: (text: string) => T, cases: [string, T][]): void {
  Deno.test(`${read.name} reads values as the engine spells them`, () => {
    assert.deepEqual(cases.map(([text]) => [text, read(text)]), cases);
  });
}

testTable(parseInteger, [
  ["-9007199254740993", -9007199254740993n],
  ["0xFf", 255n],
  ["-0x10", -16n],
  ["010", 10n],
  ["-2.9", -2n],
  ["1e3", 1000n],
  ["", undefined],
  ["1 2", undefined],
  ["1,5", undefined],
]);
testTable(parseDecimal, [
  ["-.5", -0.5],
  ["1.", 1],
  ["1.5f", 1.5],
  ["2e-1", 0.2],
  ["1e999", undefined],
  ["nan", undefined],
  [".", undefined],
]);
testTable(parseSetting, [
  ["TRUE", 1],
  ["false", 0],
  ["2147483647", 2147483647],
  ["2147483648", 2147483647],
  ["-2147483649", -2147483648],
  ["yes", undefined],
]);
testTable(splitTokens, [
  ["", []],
  [" a\tb ", ["a", "b"]],
  ['"a b" ""', ["a b", ""]],
  ['"a \\" b"', ['a \\" b']],
  ['"1 2""3 4"', ["1 2", "3 4"]],
]);
testTable(unescape, [
  ['"a \\"b\\""', 'a "b"'],
  ["a\\nb\\\\", "a\nb\\"],
  ['5" nail', '5" nail'],
  ["art\\items", "art\\items"],
]);

Deno.test("unescape refuses what is left open", () => {
  assert.throws(() => unescape('"a'), /closing quote is missing/);
  assert.throws(() => unescape('"a" b'), /follows the closing quote/);
  assert.throws(() => unescape("a\\"), /ends in a backslash/);
});
