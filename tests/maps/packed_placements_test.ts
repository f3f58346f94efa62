// Cells that are written plainly take the kernels' short ways; with two spaces
// between their numbers, they are read as any other value. Both must come to the same.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bake, check } from "../../mod.ts";
import { item } from "../../src/rules/examples.ts";
import { brief, folderWith, outpostWith } from "../support/projects.ts";
import { treeOf } from "../support/trees.ts";

const PROTOTYPES = `
[ProtoItem]
$Name = rooted
$Parent = wall
Hex = 7 263
MultihexMesh = "1 1" "2 1"
Label = after the mesh
`;

/** Either byte of each may be zero. */
const coordinate = fc.constantFrom(0, 1, 2, 255, 256, 257, 512, 599);
const cell = fc.tuple(coordinate, coordinate);
const placed = fc.record({
  prototype: fc.constantFrom(
    "wall",
    "wall",
    "fence",
    "crate",
    "tripwire",
    "rooted",
  ),
  hex: cell,
  mesh: fc.array(
    fc.oneof(cell, cell, cell, fc.constantFrom([600, 3], [-1, 3])),
    {
      maxLength: 3,
    },
  ),
  others: fc.constantFrom([], [], [], ["Tag = own"], ["NoBlock = true"]),
});
type Placed = typeof placed extends fc.Arbitrary<infer T> ? T : never;

function mapOf(items: Placed[], guards: number[][], gap: string): string {
  const spell = (cell: number[]) => cell.join(gap);
  return [
    "[ProtoMap]\nSize = 600 600",
    ...guards.map((hex, at) =>
      `[$Name/Critter]\n$Id = ${1000 + at}\n$Proto = guard\nHex = ${spell(hex)}`
    ),
    ...items.map(({ prototype, hex, mesh, others }, at) =>
      item(
        at + 1,
        prototype,
        `Hex = ${spell(hex)}`,
        ...mesh.length === 0 ? [] : [
          ["MultihexMesh =", ...mesh.map((cell) => `"${spell(cell)}"`)]
            .join(" \\\n "),
        ],
        ...others,
      )
    ),
  ].join("\n\n") + "\n";
}

for (const engine of ["2026-08", "2026-10"]) {
  Deno.test(`packed cells give the bytes and findings of unpacked ones under ${engine}`, async () => {
    const maps = await fc.sample(
      fc.tuple(
        fc.array(placed, { maxLength: 120, size: "max" }),
        fc.array(cell, { maxLength: 4 }),
      ),
      { seed: 9, numRuns: 20 },
    );
    const baked = async (gap: string) => {
      using project = outpostWith({
        "Items/rooted.foitem": PROTOTYPES,
        ...Object.fromEntries(maps.map(([items, guards], at) => [
          `Maps/random${at}.fomap`,
          mapOf(items, guards, gap),
        ])),
      });
      using out = folderWith();
      const { diagnostics } = await bake(project.root, {
        out: out.root,
        engine,
        notes: true,
      });
      return { findings: diagnostics.map(brief), tree: treeOf(out.root) };
    };
    const packed = await baked(" ");
    assert.deepEqual(packed, await baked("  "));
    assert.equal(
      Object.keys(packed.tree).filter((path) => path.includes("random")).length,
      maps.length * 2,
    );
    const rules = new Set(packed.findings.map((each) => each.split(" ")[0]));
    for (
      const rule of ["critter-blocked", "duplicate-placement", "multihex-mesh"]
    ) {
      assert.ok(rules.has(rule), rule);
    }
  });
}

Deno.test("a pile of items whose prototype has a large mesh is compared by their own lines", async () => {
  const cells = Array.from(
    { length: 4000 },
    (_, at) => `"${at % 99} ${at / 99 | 0}"`,
  );
  const pile = Array.from(
    { length: 5000 },
    (_, at) => item(at + 1, "wide", "Hex = 3 3", `Weight = ${at % 4998}`),
  );
  using project = outpostWith({
    "Items/wide.foitem": `[ProtoItem]\nMultihexMesh = ${cells.join(" ")}\n`,
    "Maps/pile.fomap": `[ProtoMap]\nSize = 99 99\n${pile.join("\n")}\n`,
  });
  const { diagnostics } = await check([project.at("Maps/pile.fomap")], {
    notes: true,
  });
  assert.deepEqual(diagnostics.map(brief), [
    "duplicate-placement Maps/pile.fomap:24993",
    "duplicate-placement Maps/pile.fomap:24998",
  ]);
});
