import assert from "node:assert/strict";
import * as fc from "fast-check";
import { parseIdFileName } from "../../src/object_ids/file_names.ts";
import { mergeIds, parseIds } from "../../src/object_ids/ids.ts";
import { showName, writeIds } from "../../src/object_ids/write_ids.ts";
import { brief, bytesOf } from "../support/projects.ts";

const r = String.raw;
const X255 = "x".repeat(255);
const CASES: [
  text: string | Uint8Array,
  names: string[],
  findings?: string[],
][] = [
  ["  big door\r\n  big gate\n  big hall", [
    "big door",
    "big gate",
    "big hall",
  ]],
  ["door  ", ["door  "], ["trailing-space :1"]],
  ["door\t\r\n", ["door\t"], ["trailing-space :1"]],
  ["door // old", ["door // old"], ["comment-in-raw-id :1"]],
  ["door\t/* old */", ["door\t/* old */"], ["comment-in-raw-id :1"]],
  ["'door'  // old", ["door"]],
  ["/* a /* b */ */ door", ["door"]],
  ["/* // */ door", ["door"]],
  ["/*/ ' */ door", ["door"]],
  ["\v\f\tdoor", ["door"]],
  ['maps//one\n/Game/A\n#x\n"x"\na\\n', [
    "maps//one",
    "/Game/A",
    "#x",
    '"x"',
    "a\\n",
  ]],
  ["'a''b' c", ["a", "b", "c"]],
  ["'a', 'b'", ["a", ", 'b'"], ["quote-in-raw-id :1"]],
  [r`'' ' a' 'it\'s' 'a\\' 'b '`, ["", " a", "it's", "a\\", "b "]],
  [r`'\a\b\t\n\v\f\r' '\x41' '\"'`, ["\x07\b\t\n\v\f\r", "x41", '"']],
  [r`'\0' '\6_5' '\16r4a' '\16r4B' '\2r1_0z' '\36r1z'`, [
    "\0",
    "A",
    "J",
    "K",
    "\x02z",
    "G",
  ]],
  [r`'\255' '\195\169'`, ["\udcff", "é"]],
  ["A\n'\\65'\na", ["A", "a"], ["duplicate-id :2"]],
  ...[
    "256",
    "012",
    "0x41",
    "65b",
    "65X",
    "65r",
    "16r41f",
    "1r0",
    "37r1",
    "2r2",
    "16r_1",
    "6_",
    "6__5",
    "16r4_",
    "9".repeat(400),
  ]
    .map((
      number,
    ): typeof CASES[0] => [`'\\${number}' ok`, ["ok"], ["bad-escape :1"]]),
  [`${X255}\r\n`, [X255]],
  [`'${"\\t".repeat(255)}'`, ["\t".repeat(255)]],
  [`${X255} `, [], ["too-long :1"]],
  ["é".repeat(128), [], ["too-long :1"]],
  [`'\\256${X255}x'`, [], ["bad-escape :1"]],
  ["'\\256\nnext", ["next"], ["unterminated-symbol :1"]],
  ["'a\\\r\nnext", ["next"], ["unterminated-symbol :1"]],
  ["'a\\", [], ["unterminated-symbol :1"]],
  ["a\n/* a /* b */\ndoor", ["a"], ["unterminated-comment :2"]],
  ["a\r\nb\r// c\rd \r", ["a", "b", "d "], ["bare-cr :2", "trailing-space :4"]],
  ["é\n'ü' // ß", ["é", "ü"], ["non-ascii :1", "non-ascii :2"]],
  ["a\x7f\n'\x01'\n'\\\x02'\nb\tc", ["a\x7f", "\x01", "\x02", "b\tc"], [
    "control-char :1",
    "control-char :2",
  ]],
  [Uint8Array.of(0xe9, 10, 0xe8), ["\udce9", "\udce8"], [
    "non-ascii :1",
    "non-ascii :2",
  ]],
  [Uint8Array.of(0xfe, 0xff, 0, 0x61), [], ["encoding :1"]],
  ["\ufeffdoor", ["door"]],
  ["\ufeff", []],
  ["", []],
];

Deno.test("id files give their names and faults", () => {
  for (const [text, names, findings = []] of CASES) {
    const parsed = parseIds(bytesOf(text));
    assert.deepEqual([parsed.names, parsed.diagnostics.map(brief)], [
      names,
      findings,
    ], JSON.stringify(text));
  }
});

Deno.test("a file's name gives its class, tag and dependency", () => {
  assert.deepEqual(parseIdFileName("A_1-a-b.c d.sk-ids"), {
    className: "A_1",
    tag: "a-b.c d",
    isCompilerDependency: true,
  });
  assert.equal(parseIdFileName("Door-.sk~ids")?.tag, "");
  for (
    const name of [
      "door.sk-ids",
      "Door.SK-IDS",
      "Door.sk_ids",
      "Door x.sk-ids",
      "Door-\t.sk-ids",
      ".sk-ids",
    ]
  ) {
    assert.equal(parseIdFileName(name), undefined, name);
  }
});

Deno.test("a name that cannot be read back is refused", () => {
  for (const name of [`${X255}x`, "é".repeat(128), "\ud800", "\udcc3\udca9"]) {
    assert.throws(() => writeIds([name]), RangeError);
  }
});

const SEEDED = { seed: 6, numRuns: 500 };
const TRAPS = [
  ..."'\\/* \t\r\n0159_rbxRa\0\x7fé\ufeff\ufffd😀",
  "//",
  "/*",
  "*/",
];
const trappy = fc.string({ unit: fc.constantFrom(...TRAPS), maxLength: 40 });
const anyText = fc.string({ unit: "binary", maxLength: 60 });

Deno.test("what is written reads back as the same names, with no finding", async () => {
  await fc.assert(
    fc.property(fc.array(fc.oneof(trappy, anyText)), (names) => {
      assert.deepEqual(parseIds(writeIds(names)), {
        names: mergeIds([names]),
        diagnostics: [],
      });
    }),
    SEEDED,
  );
});

Deno.test("a name as it is shown can be typed in", async () => {
  await fc.assert(
    fc.property(fc.oneof(trappy, anyText), (name) => {
      assert.deepEqual(parseIds(bytesOf(showName(name))).names, [name]);
    }),
    SEEDED,
  );
});

Deno.test("any bytes parse, to names that can be written and read back", async () => {
  const piece = fc.oneof(fc.uint8Array(), trappy.map(bytesOf));
  const file = fc.array(piece).map((all) =>
    Uint8Array.from(all.flatMap((bytes) => [...bytes]))
  );
  await fc.assert(
    fc.property(file, (bytes) => {
      const before = bytes.slice();
      const { names } = parseIds(bytes);
      assert.deepEqual(bytes, before);
      assert.deepEqual(parseIds(writeIds(names)), { names, diagnostics: [] });
    }),
    SEEDED,
  );
});

Deno.test("names are equal only if their bytes are", async () => {
  const edges = [
    0x41,
    0x80,
    0xa0,
    0xbd,
    0xbf,
    0xc3,
    0xe0,
    0xed,
    0xef,
    0xf0,
    0xf4,
  ];
  const bytes = fc.array(fc.constantFrom(...edges), { maxLength: 4 });
  const literals = fc.array(
    bytes.map((all) => `'${all.map((byte) => `\\${byte}`).join("")}'`),
    { minLength: 30 },
  );
  await fc.assert(
    fc.property(literals, (all) => {
      const { names } = parseIds(bytesOf(all.join("\n")));
      assert.equal(new Set(names).size, new Set(all).size);
    }),
    SEEDED,
  );
});
