import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LIMITS } from "../../src/limits.ts";
import type { ConfigDocument } from "../../src/syntax/config_document.ts";
import { ConfigParser, Form, Mode } from "../../src/syntax/config_parser.ts";
import { fromReturnLineEnds } from "../../src/syntax/line_ends.ts";
import { bytesOf } from "../support/projects.ts";
import { readPlainly, type Section } from "./reference.ts";

const parser = new ConfigParser();
parser.pack("Id", Form.Integer);
parser.pack("Hex", Form.Cell);
parser.pack("Mesh", Form.Cells);

function parse(text: string | Uint8Array, mode = Mode.Plain): ConfigDocument {
  return parser.parse("file", bytesOf(text), mode);
}

function sectionsOf(document: ConfigDocument): Section[] {
  return [0, ...document.sections()].map((section) => [
    document.key(section),
    Object.fromEntries(
      [...document.entries(section)].map((
        [key, at],
      ) => [key, document.value(at)]),
    ),
  ]);
}

const ENTRIES: [name: string, text: string, entries: Section[1]][] = [
  ["blanks around keys and values", " \ta b\t= c  d \r\n", { "a b": "c  d" }],
  ["an empty value", "a =\nb = # c", { a: "", b: "" }],
  ["a second =", "a = b = c", { a: "b = c" }],
  ["a repeated key", "a = 1\na = 2", { a: "2" }],
  ["appending", "a = 1\na += 2\na +=\nb += 3", { a: "1 2", b: "3" }],
  ["appending to nothing", "a =\na += 1", { a: " 1" }],
  ["assigning after appending", "a = 1\na += 2\na = 3\na += 4", { a: "3 4" }],
  ["a + that is apart from its =", "a + = 1", { "a +": "1" }],
  ["a quoted or escaped #", 'a = "#" \\# # c\nb = "\\"#', {
    a: '"#" \\#',
    b: '"\\"#',
  }],
  ["a # after an escaped backslash", "a = \\\\# c", { a: "\\\\" }],
  ["a continuation", "a = 1 \\\r\n  2\t\\ \n\\\n3", { a: "1 2 3" }],
  ["a backslash with no blank before it", "a = C:\\\nb = 1", {
    a: "C:\\",
    b: "1",
  }],
  ["a continuation that a blank line ends", "a = 1 \\\n\nb = 2", {
    a: "1",
    b: "2",
  }],
  ["a continued header", "a = 1 \\\n[b]", { a: "1 [b]" }],
  ["a continuation before the final line end", "a = 1 \\\n", { a: "1" }],
  ["form feeds around keys and values", "\fa\v=\f1\v\n\f", { a: "1" }],
  ["a form feed after a backslash", "a = 1 \\\f\nb = 2", { a: "1 \\", b: "2" }],
  ["form feeds in a continuation", "a = 1\f \\\n\v2", { a: "1\f \v2" }],
  ["other scripts", "Имя = Нож «№ 1»", { "Имя": "Нож «№ 1»" }],
];

for (const [name, text, entries] of ENTRIES) {
  Deno.test(`the config parser reads ${name}`, () => {
    const document = parse(text);
    assert.deepEqual([sectionsOf(document), document.problems], [[[
      "",
      entries,
    ]], []]);
    assert.deepEqual(readPlainly(text), [["", entries]]);
  });
}

const utf16 = (text: string) => text.replace(/[^]/g, "$&\0");

const PROBLEMS: [
  name: string,
  text: string,
  problem: string,
  sections: Section[],
][] = [
  ["a line without =", "a = 1\n junk # c", "dropped 2:2", [["", { a: "1" }]]],
  ["a header after a form feed", "\f[s]", "dropped 1:2", [["", {}]]],
  ["a line without a key", "+= 1", "dropped 1:1", [["", {}]]],
  ["text after a header", "[s] a = 1", "dropped 1:5", [["", {}], ["s", {}]]],
  ["a continuation that the file ends in", "a = 1 \\", "dropped 1:1", [[
    "",
    {},
  ]]],
  ["a comment that continues", "# c \\\n a = 1", "swallowed 2:2", [["", {}]]],
  ["an unclosed header", "[s\na = 1", "broken-header 1:1", [["", {}], ["s", {
    a: "1",
  }]]],
  ["a nameless header", "[ ]", "broken-header 1:1", [["", {}], ["", {}]]],
  ["a byte-order mark", "\ufeff[s]", "byte-order-mark 1:1", [["", {}], [
    "s",
    {},
  ]]],
  ["CR alone as the line end", "a = 1\rb = 2\r", "return-line-ends 1:1", [["", {
    a: "1",
    b: "2",
  }]]],
  ["UTF-16", utf16("a = 1\n"), "utf-16 1:1", [["", { a: "1" }]]],
  [
    "a merge conflict",
    "\n<<<<<<< x\na = 1\n||||||| y\na = 2\n=======\n[s]\n>>>>>>> z\nb = 3",
    "merge-conflict 2:1",
    [["", { a: "1", b: "3" }]],
  ],
];

for (const [name, text, problem, sections] of PROBLEMS) {
  Deno.test(`the config parser reports ${name}, and reads on`, () => {
    const document = parse(text);
    const problems = document.problems.map(({ kind, span }) => {
      const { line, column } = span.source.locate(span.start, span.end);
      return `${kind} ${line}:${column}`;
    });
    assert.deepEqual([problems, sectionsOf(document)], [[problem], sections]);
  });
}

Deno.test("the config parser places keys, values and headers", () => {
  const document = parse("[ s] # c\r\n  key = a \\\r\n b # c\r\n");
  const spans = [
    document.span(1),
    document.valueSpan(1),
    document.keySpan(2),
    document.valueSpan(2),
  ];
  assert.deepEqual(
    spans.map(({ source, start, end }) => source.text(start, end)),
    ["[ s]", "s", "key", "a \\\r\n b"],
  );
});

Deno.test("a header's span runs from bracket to bracket", () => {
  for (const header of ["[ s ]", "[s\t]", "[s \\\n]", "[ ]", "[s"]) {
    const { source, start, end } = parse(` ${header}\n# ]`).span(1);
    assert.equal(source.text(start, end), header);
  }
});

Deno.test("a lone backslash among skipped sections continues only what continues", () => {
  const namesIn = (text: string) =>
    sectionsOf(parse(text, Mode.TopLevel)).map(([name]) => name);
  assert.deepEqual(namesIn("[m/Item]\n \\\n[s]\nb=1"), ["", "s"]);
  assert.deepEqual(namesIn("[m/Item]\na = 1 \\\n\\\n[s]"), [""]);
});

Deno.test("the config parser packs plain numbers only", () => {
  const packed = (line: string) => {
    const document = parse(line, Mode.Packed), index = document.packedIndex(1);
    return index < 0 ? undefined : [...document.numbers.subarray(index)];
  };
  assert.deepEqual(packed("Id = 4294967300"), [4, 1]);
  assert.deepEqual(packed("Hex = 9999 1"), [1, 0x10000 + 9999]);
  assert.deepEqual(packed("Hex = 32767 1"), [1, 0x17fff]);
  assert.deepEqual(packed('Mesh = "1 2" \\\n "-1 0"'), [2, 0x20001, 0xffff]);
  const others = [
    "Id = -1",
    `Id = ${"9".repeat(19)}`,
    "Hex = 32768 1",
    "Hex = 1 2 3",
    'Mesh = "1 2',
    "Other = 1",
  ];
  for (const line of others) assert.equal(packed(line), undefined, line);
});

Deno.test("the config parser reads a mesh's lines as it would read them joined", async () => {
  const coordinate = fc.oneof(fc.nat(12), fc.nat(12000));
  const line = fc.tuple(
    fc.constantFrom(...Array(20).fill(" "), "", "\t", "  "),
    coordinate,
    coordinate,
    fc.constantFrom(...Array(20).fill(""), " ", " # c", ' "1 1"', "x"),
  ).map(([lead, x, y, rest]) => `${lead}"${x} ${y}"${rest}`);
  const property = fc.property(
    fc.constantFrom("Mesh =", "Mesh= \t", " Mesh  =", "Mesh +=", "Hex ="),
    fc.array(line, { minLength: 1, maxLength: 5 }),
    fc.constantFrom("\n", "\r\n"),
    fc.constantFrom("", "\n", "\r\na = 1", " \\", " \\\n"),
    (head, lines, lineEnd, tail) => {
      const text = [head, ...lines].join(` \\${lineEnd}`) + tail;
      const packed = parse(text, Mode.Packed), plain = parse(text);
      assert.deepEqual(sectionsOf(packed), sectionsOf(plain));
      assert.deepEqual(packed.problems, plain.problems);
      assert.deepEqual(packed.valueSpan(1), plain.valueSpan(1));
      const index = packed.packedIndex(1);
      if (index < 0 || !packed.isEntry(1)) return;
      const cells = [...plain.value(1).matchAll(/(\d+) (\d+)/g)]
        .map(([, x, y]) => Number(x) | Number(y) << 16);
      assert.deepEqual([...packed.numbers], [cells.length, ...cells]);
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 2000 });
});

Deno.test("the config parser refuses a file past the limit", () => {
  assert.throws(() => parse(new Uint8Array(LIMITS.textBytes + 1)), {
    rule: "project.rule.limit",
  });
});

// deno-fmt-ignore
const SCRAPS = [
  "\n", "\n", "\n", "\r\n", "\r", " ", " ", "\t", "=", " = ", "+=", "+", "#", '"',
  "\\", " \\\n", " \\\n", "[", "]", "/", "a", "b", "я", "1", "-2", "1 2", '"3 4"',
  "\n[s]", "\n[m/Item]", "\n [ m / x ] ", "\na = ", "\nId = ", "\nId += ",
  "\f", "\v", "\n\\\n", "\n \\\n",
  "\nHex = ", "\nMesh = ", "\nMesh += ", "longer than one vector of sixteen",
];
const texts = fc.array(fc.constantFrom(...SCRAPS), {
  maxLength: 40,
  size: "max",
})
  .map((scraps) => scraps.join(""));

for (const mode of [Mode.Plain, Mode.Packed, Mode.TopLevel]) {
  Deno.test(`the config parser agrees with a plain reading in mode ${Mode[mode]}`, async () => {
    const property = fc.property(texts, (text) => {
      fc.pre(!fromReturnLineEnds(bytesOf(text)));
      const expected = readPlainly(text);
      fc.pre(expected !== undefined);
      const document = parse(text, mode);
      const topLevel = expected.filter(([name]) => !name.includes("/"));
      assert.deepEqual(
        sectionsOf(document),
        mode === Mode.TopLevel ? topLevel : expected,
      );
      assert.equal(document.nestedSections, expected.length - topLevel.length);
    });
    await fc.assert(property, { seed: 5, numRuns: 3000 });
  });
}
