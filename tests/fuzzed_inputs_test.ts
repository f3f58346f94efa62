// Inputs of the kinds that `deno task fuzz` has found faults with. The large ones
// are of a size at which quadratic time would be a hang.
import assert from "node:assert/strict";
import { check } from "../mod.ts";
import type { Example } from "../src/diagnostics/rule.ts";
import { SourceText } from "../src/diagnostics/source_text.ts";
import type { TagFault } from "../src/schema/declarations.ts";
import { readEngineTags } from "../src/schema/engine_tags.ts";
import { Scripts } from "../src/scripts/scripts.ts";
import { ConfigParser, Form, Mode } from "../src/syntax/config_parser.ts";
import { brief, bytesOf, OUTPOST, outpostWith } from "./support/projects.ts";

async function findingsOn(files: Example): Promise<string[]> {
  using project = outpostWith(files);
  return (await check([project.root])).diagnostics.map(brief);
}

Deno.test("an id may be as long as a pack can hold, and no longer", async () => {
  const named = (id: string) =>
    findingsOn({ "Items/a.foitem": `[ProtoItem]\n$Name = ${id}\n` });
  assert.deepEqual(await named("a".repeat(0xffff)), []);
  assert.deepEqual(await named("я".repeat(0x8000)), [
    "identifier-characters Items/a.foitem:2",
  ]);
});

Deno.test("a parameter of a million brackets is read", () => {
  const text = `void F(a${
    "<".repeat(1e6)
  }) {} void G(int a = 1 < 2, b<c, d> e) {}`;
  const scripts = new Scripts(() => [new SourceText("a.fos", bytesOf(text))]);
  assert.equal(scripts.server.find("G")[0].signature, "void(int, b<c,d>)");
});

Deno.test("a long macro that names itself leaves a condition in doubt", () => {
  const text = `#define A ${"A ".repeat(1e6)}\n${
    "#if A\n#endif\n".repeat(1e4)
  }`;
  const scripts = new Scripts(() => [new SourceText("a.fos", bytesOf(text))]);
  assert.ok(scripts.server.mayHide("F"));
});

Deno.test("an engine's enum that is not closed ends at the next", () => {
  const open = "///@ ExportEnum\nenum class E\n{\nA,\n";
  const header = new SourceText("a.h", bytesOf(`${open.repeat(50_000)}};`));
  const faults: TagFault[] = [];
  const { enums } = readEngineTags([header], faults);
  assert.deepEqual(enums.map(({ entries }) => entries), [{ A: 0 }]);
  assert.equal(faults.length, 49_999);
});

Deno.test("an engine's enum of no whole number of bytes is a fault", () => {
  for (const bits of [0, 14, 8e9]) {
    const text = `///@ ExportEnum\nenum class E : uint${bits}_t\n{\nA\n};`;
    const faults: TagFault[] = [];
    const header = new SourceText("a.h", bytesOf(text));
    const { enums } = readEngineTags([header], faults);
    assert.deepEqual([enums, faults.length], [[], 1]);
  }
});

Deno.test("a macro without a name does not expand for ever", () => {
  const text = "#define (\n#if !\n#endif\n";
  const scripts = new Scripts(() => [new SourceText("a.fos", bytesOf(text))]);
  assert.ok(scripts.server.mayHide("F"));
});

Deno.test("an engine's entity without a name is a fault", () => {
  const faults: TagFault[] = [];
  const header = new SourceText("a.h", bytesOf("///@ ExportEntity\n"));
  const { entities } = readEngineTags([header], faults);
  assert.deepEqual([entities, faults.length], [[], 1]);
});

Deno.test("a migration rule with a million blanks is read", () => {
  const text = `///@ MigrationRule Property Item${" ".repeat(1e6)}A . B C\n`;
  const { migrations } = readEngineTags(
    [new SourceText("a.h", bytesOf(text))],
    [],
  );
  assert.deepEqual(migrations.map(({ from, to }) => [from, to]), [[
    "A.B",
    "C",
  ]]);
});

Deno.test("a pack's name of half a million folders is refused", async () => {
  const main = Deno.readTextFileSync(`${OUTPOST}/Outpost.fomain`)
    .replace("Name = Art", `Name = ${"a/".repeat(5e5)}Art`);
  const found = await findingsOn({ "Outpost.fomain": main });
  assert.deepEqual(found.map((finding) => finding.split(" ")[0]), [
    "unsafe-path",
  ]);
});

Deno.test("a packed value takes nothing from the other side of a conflict", () => {
  const text =
    "[a]\n<<<<<<< ours\nHex = 1 1\n=======\nHex += 2\n>>>>>>> theirs\n";
  const parser = new ConfigParser();
  parser.pack("Hex", Form.Cell);
  const document = parser.parse("a", bytesOf(text), Mode.Packed);
  assert.equal(document.value(document.entries(1).get("Hex")!), "1 1");
});
