import assert from "node:assert/strict";
import * as fc from "fast-check";
import { formatMaps } from "../../src/mapper/format_maps.ts";
import { outpostWith } from "../support/projects.ts";
import { latin1, meaningOf, readLatin1 } from "./support.ts";

const CAMP = "Maps/camp.fomap";
const NAMES = ["m0", "m1", "m2", "m3"];

// Each `§` becomes a word of its own, which must come through exactly once.
// deno-fmt-ignore
const REMARKS = [
  "", "", "  ", "# §", "\t#§ \xff\xa0", "junk §", "# § \\\n", "# \\\nSize = §",
  "_§ = 1", "= §", '_§ = "a # b',
];
const ENDINGS = ["", "", "", "  ", " # §", "#§ \\\n", " \\\n", " \\\n # §"];
// deno-fmt-ignore
const ANCHOR_LINES = [
  "Danger = 0", "Danger = 3", "Weather =", "Weather=dusty", "WorkHex = 0 0",
  "InitScript =", "ScriptId = Outpost::YardInit", "ScriptId =", "$Text engl = A",
];
// deno-fmt-ignore
const ITEM_LINES = [
  "Hex = 0 0", "Hex=3 4", "Hex = 3  0x5", "Count = 1", "Count = 0", "Mass = 40",
  "Weight = 7", "Mass = 0", "Wear = 0.1234567", "Wear = -0.0", "Notes =",
  'Notes += "a # b"', "Keywords += x", 'Keywords = "" y', 'Label = " a\\\\"',
  "Label = \xe0\xff", "Label = \xd0\xa0", "Loot =", "Loot = coin 10 knife 1",
  'MultihexMesh = "1 1" \\\n "2 2"', 'MultihexMesh += "3  3"', "MultihexMesh =",
  "Craft =", "Craft = forge_knife", "Cursor = c", 'Wiring = 1 ""',
];
const CRITTER_LINES = ["Hex = 1 1", "Health = 60", "Health = 0", "Faction = 0"];

const pick = (values: string[]) => fc.constantFrom(...values);

function section(header: string, fixed: string[], optional: string[]) {
  const entry = (text: fc.Arbitrary<string>) =>
    fc.tuple(text, pick(ENDINGS)).map((parts) => parts.join(""));
  return fc.tuple(
    fc.array(pick(REMARKS.slice(0, 8)), { maxLength: 3 }),
    pick(["", " # §", "§"]),
    fc.tuple(...fixed.map((line) => entry(fc.constant(line)))),
    fc.array(
      fc.oneof(entry(pick(optional)), entry(pick(optional)), pick(REMARKS)),
      { maxLength: 7 },
    ),
  ).chain(([lead, aside, fixed, optional]) => {
    const lines = [...fixed, ...optional];
    return fc.shuffledSubarray(lines, { minLength: lines.length })
      .map((lines) => [...lead, header + aside, ...lines].join("\n"));
  });
}

function placement(header: string) {
  const of = (kind: string, lines: string[], ...fixed: string[]) =>
    section(`[${header}/${kind}]`, fixed, lines);
  return fc.oneof(
    of("Critter", [...CRITTER_LINES, "$Id = 2", "$Id = -1"], "$Proto = raider"),
    ...["coin", "knife", "old_crate", "sand"].map((name) =>
      of("Item", [...ITEM_LINES, "$Id = 2", "$Id = 9"], `$Proto = ${name}`)
    ),
    of("Item", ITEM_LINES, "$Proto = coin", "Ownership = 1", "CritterId = 1"),
  );
}

function map(name: string, index: number) {
  const earlier = NAMES.slice(0, index);
  const anchor = fc.shuffledSubarray(earlier).chain((parents) =>
    section("[ProtoMap]", [
      `$Name = ${name}`,
      parents.length > 0 ? `$Parent = ${parents.join(" ")}` : "Size = 9 9",
    ], ANCHOR_LINES)
  );
  const owner = section(
    "[$Name/Critter]",
    ["$Id = 1", "$Proto = guard"],
    CRITTER_LINES,
  );
  const others = fc.array(
    fc.oneof(...["$Name", name, ...earlier].map(placement)),
    { maxLength: 4 },
  );
  return fc.tuple(anchor, owner, others).map((parts) =>
    parts.flat().join("\n")
  );
}

const file = fc.tuple(
  fc.tuple(...NAMES.map(map)),
  pick(["\n", "\r\n"]),
  pick(["", "\n", "\n\n# §", "\nSize = § \\"]),
)
  .map(([maps, lineEnd, ending]) => {
    let serial = 0;
    return (maps.join("\n") + ending).replaceAll("\n", lineEnd)
      .replaceAll("§", () => `<${serial++}>`);
  });

const marksOf = (text: string) => text.match(/<\d+>/g)?.sort();

for (const engine of ["2026-08", "2026-10"]) {
  Deno.test(`fmt is idempotent and loses nothing under ${engine}`, async () => {
    using project = outpostWith({ "fobake.json": JSON.stringify({ engine }) });
    const property = fc.asyncProperty(
      file,
      fc.subarray(NAMES),
      async (text, maps) => {
        project.write({ [CAMP]: latin1(text) });
        const meaning = await meaningOf(project);
        const { diagnostics } = await formatMaps([project.at(CAMP)], { maps });
        assert.deepEqual(diagnostics, []);
        const formatted = readLatin1(project.at(CAMP));
        assert.deepEqual(marksOf(formatted), marksOf(text));
        assert.doesNotMatch(formatted, text.includes("\r") ? /[^\r]\n/ : /\r/);
        assert.deepEqual(await meaningOf(project), meaning);
        const again = await formatMaps([project.at(CAMP)], {
          maps,
          check: true,
        });
        assert.deepEqual(again.changes, []);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 30, endOnFailure: true });
  });
}
