// Random changes to a copy of the example, of every kind that a bake depends on.
import { zipSync } from "fflate";
import { existsSync } from "node:fs";
import {
  bytesOf,
  type Folder,
  OUTPOST,
  outpostWith,
} from "../support/projects.ts";

const IMAGES = [
  "items/coin.png",
  "items/crate.png",
  "items/well_0.png",
  "tiles/sand.png",
]
  .map((path) => Deno.readFileSync(`${OUTPOST}/Art/art/${path}`));

/** A one-pixel FRM. */
function frm(index: number): Uint8Array {
  const bytes = new Uint8Array(62 + 13);
  [bytes[9], bytes[63], bytes[65], bytes[74]] = [1, 1, 1, index];
  return bytes;
}

const archive = (...members: [string, Uint8Array][]) =>
  zipSync(Object.fromEntries(members), { mtime: new Date(2020, 1) });
export const item = (id: number, ...lines: string[]) =>
  `\n[$Name/Item]\n$Id = ${id}\n${lines.join("\n")}\nHex = ${id} 1\n`;
export const map = (anchor: string, ...items: string[]) =>
  `[ProtoMap]\n${anchor}\n${items.join("")}`;
/** Makes a map so large that the cache keeps only its head. */
const PADDING = `${"#".repeat(5000)}\n`;
const script = (...lines: string[]) =>
  `namespace Extra\n{\n${lines.join("\n")}\n}\n`;
const mod = (relic: string, ...items: string[]) =>
  archive(
    ["relic.foitem", bytesOf(`[ProtoItem]\n${relic}\n`)],
    ["vault.fomap", bytesOf(map("Size = 9 9", ...items))],
  );
const fomain = Deno.readTextFileSync(`${OUTPOST}/Outpost.fomain`)
  .replace("InputDirs = Art", "InputDirs = Art\nInputFiles = more.zip")
  .replace("Bakers = Proto", "InputFiles = mod.zip\nBakers = Proto")
  .replace("Bakers = Map", "InputFiles = mod.zip\nBakers = Map")
  .replace("Bakers = Image", "Bakers = Image RawCopy");
export const config = (more: object) =>
  JSON.stringify({ engine: "2026-08", ...more });
export const LINKS = {
  sets: { tags: { fileStems: "Tags/*.txt" } },
  references: [{
    properties: ["Item.Password"],
    in: "tags",
    allow: ["deep_water"],
  }],
  entries: { proto: "gate", name: "Tag", exits: ["Cursor", "Tag"] },
};

type Version = string | Uint8Array | null;

/** What each file may hold; `null` is absent. It starts as its first. */
export const VERSIONS: Record<string, Version[]> = {
  "Outpost.fomain": [
    fomain,
    fomain.replace("Name = Maps", "Name = Levels"),
    `# Edited\n${fomain}`,
    `${fomain}\n[ResourcePack]\nName = Extra\nInputDirs = Maps Art\nBakers = Map Image\n`,
  ],
  "fobake.json": [
    config(LINKS),
    config({}),
    config({ ...LINKS, engine: "2026-10" }),
    config({
      ...LINKS,
      rules: { "map-format.rule.shared-placement-ids": "off" },
    }),
  ],
  "CMakeLists.txt": [null, "set(FO_GEOMETRY SQUARE)\n"],
  "mod.zip": [
    mod("Weight = 1", item(1, "$Proto = relic"), PADDING),
    mod("Weight = 1", item(2, "$Proto = door"), PADDING),
    mod("Weight = 2", item(1, "$Proto = relic")),
    archive(),
  ],
  "Tags/north.txt": ["", null],
  "Tags/south.txt": ["", "any"],
  "more.zip": [
    archive(["art/zip/a.png", IMAGES[0]]),
    archive(["art/zip/a.png", IMAGES[1]], ["art/x/a.png", IMAGES[3]]),
    archive(["art/zip/b.png", IMAGES[0]], ["art/zip/a.png", IMAGES[0]]),
  ],
  "Art/art/x/a.png": [
    IMAGES[0],
    IMAGES[1],
    IMAGES[2],
    IMAGES[0].subarray(0, 60),
    null,
  ],
  "Art/art/x/b.png": [IMAGES[1], IMAGES[2], null],
  "Art/art/deep/er/c.png": [null, IMAGES[0]],
  "Art/art/x/pair.fofrm": [
    "count = 2\nfrm_0 = a.png\nfrm_1 = b.png\n",
    "frm = dot.frm\n",
    "\uFEFFfrm = a.png\n",
    null,
  ],
  "Art/art/x/outer.fofrm": [
    "frm = pair.fofrm\n",
    "fps = 2\nfrm = pair.fofrm\n",
    null,
  ],
  "Art/art/x/dot.frm": [frm(1), frm(2), frm(230)],
  "Art/art/x/dot.pal": [
    null,
    new Uint8Array(768).fill(9),
    new Uint8Array(768).fill(8),
  ],
  "Art/notes.json": ["{}", "[]", null],
  "Scripts/Extra.fos": [
    script("void Init(Item item, bool first) {}"),
    script("void Init(Item item, bool first) { int edited; }"),
    script("void Init(Critter item, bool first) {}"),
    script(
      "///@ Property Item Common int16 Edge",
      "void Init(Item item, bool first) {}",
    ),
    script(
      "///@ MigrationRule Proto Item post pole",
      "void Init(Item item, bool first) {}",
    ),
    script(
      "///@ Property Item Common int17 Edge",
      "void Init(Item item, bool first) {}",
    ),
  ],
  "Items/base.foitem": [
    "[ProtoItem]\nWeight = 1\n",
    "[ProtoItem]\nWeight = 2\n",
    "[ProtoItem]\nStatic = true\nPicMap = art/x/b.png\n",
    "[ProtoItem]\nWeight = x\n",
    null,
  ],
  "Items/post.foitem": [
    "[ProtoItem]\n$Parent = base\n",
    "[ProtoItem]\n$Parent = base wall\nTag = north\n",
    "[ProtoItem]\n",
  ],
  "Items/gate.foitem": [
    "[ProtoItem]\nStatic = true\n",
    "[ProtoItem]\nStatic = true\nTag = south\n",
    null,
  ],
  "Items/door.foitem": [
    "[ProtoItem]\nCursor = camp\nTag = north\n",
    "[ProtoItem]\n$Parent = post\nMass = 3\n",
    "[ProtoIten]\n",
  ],
  "Maps/hall.fomap": [
    map("Size = 9 9", item(1, "$Proto = door"), PADDING),
    map("Size = 9 9", item(2, "$Proto = door", "Mass = 2"), PADDING),
    map("Size = 9 9", item(1, "$Proto = dor"), PADDING),
    map("Size = 9 9", item(1, "$Proto = door"), PADDING, "[$Name/Item\n"),
    map("Size = 9 9", item(1, "$Proto = door"), PADDING, "[Item]\n"),
    map("$Name = camp\nSize = 9 9", item(1, "$Proto = door"), PADDING),
    map("$Parent = camp", item(1, "$Proto = relic"), PADDING),
  ],
  "Maps/camp.fomap": [
    map(
      "Size = 9 9",
      item(1, "$Proto = post"),
      PADDING,
      item(2, "$Proto = gate", "Tag = north"),
    ),
    map(
      "Size = 9 9",
      item(1, "$Proto = post"),
      PADDING,
      item(2, "$Proto = gate", "Tag = south"),
    ),
    map(
      "Size = 8 9",
      item(1, "$Proto = post", "PicMap = art/x/a.png"),
      item(2, "$Proto = gate"),
    ),
    map(
      "Size = 9 9",
      item(1, "$Proto = crate", "InitScript = Extra::Init"),
      item(1, "$Proto = post"),
    ),
    map("Size = 9 9", item(1, "$Proto = posts")),
    map("Size = 3 3", item(1, "$Proto = coin")),
    "[ProtoMap\nSize = 9 9\n",
    null,
  ],
  "Maps/road.fomap": [
    map("Size = 9 9", item(5, "$Proto = wall", "Cursor = camp", "Tag = north")),
    map("$Parent = camp", item(5, "$Proto = crate", "Password = north")),
    map(
      "$Name = track\nSize = 9 9",
      item(5, "$Proto = crate", "InitScript = Extra::Init"),
    ),
    map("Size = 9 9", item(5, "$Proto = crate")) +
    map("$Name = lane\nSize = 7 7", item(6, "$Proto = post")),
    null,
  ],
  "Maps/moved/road.fomap": [null],
};

export const PATHS = Object.keys(VERSIONS);

export function generatedProject(): Folder {
  const project = outpostWith();
  for (const path of PATHS) setVersion(project, path, 0);
  return project;
}

export function setVersion(
  project: Folder,
  path: string,
  version: number,
): void {
  const contents = VERSIONS[path][version % VERSIONS[path].length];
  if (contents !== null) project.write({ [path]: bytesOf(contents) });
  else if (existsSync(project.at(path))) Deno.removeSync(project.at(path));
}

/** Moves a file, if it is there, over whatever has the new name. */
export function move(project: Folder, from: string, to: string): void {
  if (!existsSync(project.at(from))) return;
  project.write({ [to]: "" });
  Deno.renameSync(project.at(from), project.at(to));
}

export const MOVES: [from: string, to: string][] = [
  ["Art/art/x/a.png", "Art/art/x/b.png"],
  ["Art/art/x/b.png", "Art/art/deep/er/c.png"],
  ["Maps/road.fomap", "Maps/moved/road.fomap"],
  ["Maps/road.fomap", "Maps/camp.fomap"],
  ["Items/post.foitem", "Items/base.foitem"],
];
