import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import type { Example } from "../../src/diagnostics/rule.ts";
import { brief, folderWith } from "../support/projects.ts";

const INI = "Skookum-project.ini", META = "!Class.sk-meta";
const PARSE = "object_id_validate: parse", ANY = "object_id_validate: any";
const RUN = "G/Object/run().sk";
const DOOR = {
  [`G/Object/Door/${META}`]: PARSE,
  "G/Object/Door/Door.sk-ids": "front",
};
const ini = (...lines: string[]) => ["[Script Overlays]", ...lines].join("\n");

/** Findings are `rule file:line`, with the file's own name only. */
const CASES: [name: string, files: Example, findings: string[]][] = [
  ["overlays without an ini are in path order", {
    [`A/Object/Door/${META}`]: ANY,
    ...DOOR,
    [`G/Object/Door/Object/Door/${META}`]: "",
    [RUN]: "Door@'back'",
  }, ["unknown-id run().sk:1"]],
  ["an ini is read in any case, with any line ends", {
    ...DOOR,
    [INI]:
      "\ufeff; a\r\n[script overlays]\r; Overlay2=X|X\r\n  OVERLAY1 = *Game | .\\g\\ |2\r\noverlay2=NoBar\nOverlay3=X|X",
    [RUN]: "Door@'front'",
  }, [`overlay-entry ${INI}:5`]],
  ["an ini may be UTF-16", {
    ...DOOR,
    [INI]: Uint8Array.from([
      0xff,
      0xfe,
      ...[...ini("Overlay1=G|G")].flatMap((c) => [c.charCodeAt(0), 0]),
    ]),
  }, []],
  ["a lost overlay's id files are misplaced", {
    ...DOOR,
    [INI]: ini("Overlay2=G|G"),
  }, ["misplaced-file Door.sk-ids:1", `overlay-entry ${INI}:2`]],
  ["nothing in a disabled overlay is reported", {
    [INI]: ini("Overlay1=-*G|G", "Overlay2=-Gone|Gone"),
    "G/x.sk-ids": "",
    "G/Object/Door.sk-ids": "'",
  }, []],
  ["an overlay is sought beside the default ini", {
    ...DOOR,
    "Skookum-project-default.ini": ini("Overlay1=G|G"),
    [`Game/${INI}`]: ini("Overlay1=G|G", "Overlay2=Own|Own"),
    "Game/Own/Object/own().sk": "Door@'back'",
    [RUN]: "Door@'side'",
  }, ["unknown-id run().sk:1", "unknown-id own().sk:1"]],
  ["a file that one project has is not misplaced for another", {
    ...DOOR,
    [INI]: ini("Overlay1=G|G"),
    [`Other/${INI}`]: "",
  }, []],
  ["a folder that is no class is skipped whole", {
    ...DOOR,
    "G/Object/_old/Door/Door.sk-ids": "a ",
    "G/Object/old/run().sk": "X@'x'",
  }, ["misplaced-file Door.sk-ids:1", "trailing-space Door.sk-ids:1"]],
  ["dotted folders are read in either order", {
    [`G/Object/Actor/${META}`]: ANY,
    "G/Object/Actor/Actor.Pawn/a.txt": "",
    "G/Object/Actor/Guard.Pawn/a.txt": "",
    "G/Object/Actor/Guard.Captain/a.txt": "",
    [`G/Object/Lamp.Light/${META}`]: ANY,
    [RUN]: "Pawn@'a' Guard@'a' Captain@'a' Lamp@'a'\nLight@'a'",
  }, ["not-enabled run().sk:2"]],
  ["a dotted folder of two known classes is the deeper one's", {
    "A/Object/Actor/Door/a.txt": "",
    [`G/Object/Actor.Door/${META}`]: PARSE,
    "G/Object/Actor.Door/Door.sk-ids": "front",
    [RUN]: "Door@'front'\nActor@'front'",
  }, ["not-enabled run().sk:2"]],
  ["the lowest overlay gives the superclass", {
    [`A/Object/Actor/${META}`]: ANY,
    "A/Object/Actor/Door/a.txt": "",
    "G/Object/Door/a.txt": "",
    [RUN]: "Door@'x'",
  }, []],
  ["only routines hide, and only within their class", {
    "A/Object/run()C.sk": "X@'x'",
    "A/Object/!Data.sk": "X@'x'",
    "A/Object/Mind/run().sk": "X@'x'",
    "G/Object/run()C.sk": "",
    "G/Object/!Data.sk": "",
    [RUN]: "",
  }, ["unknown-class !Data.sk:1", "unknown-class run().sk:1"]],
  ["archives have their own lines, and end at their end mark", {
    [INI]: ini("Overlay1=A|A|A", "Overlay2=C|C|C"),
    "A/!Overlay.sk":
      `\ufeff$$ Door < Object\r\n${PARSE}\r\n$$ @a\r\n/* open\r\n$$ @@b\r\nDoor@'x'\r\n$$ X < Y\n$$ Y < X\n$$ .\r\nX@'x'`,
    "A/Door.sk-ids": "x",
    "C/Object.sk": "bad\n$$ @\nGate@'x'",
    "C/Gate.Door.sk": "$$ @\nX@'x'",
  }, [
    "missing-file !Overlay.sk:2",
    "unterminated-comment !Overlay.sk:4",
    "unknown-id !Overlay.sk:6",
    "misplaced-file Door.sk-ids:1",
    "not-enabled Gate.Door.sk:2",
    "meta-syntax Object.sk:1",
    "unknown-id Object.sk:3",
  ]],
  ["ObjectId gives the class by the file's name", {
    ...DOOR,
    [INI]: ini("Overlay1=G|G", "[Output]", "CompileTo=out\\c.sk-bin"),
    "Out/ObjectId/Door-1.sk~ids": "back",
    "Out/ObjectId/Lamp.sk~ids": "",
    "Out/ObjectId/Sub/Door.sk-ids": "",
    [RUN]: "Door@'back'",
  }, ["unknown-class Lamp.sk~ids:1", "misplaced-file Door.sk-ids:1"]],
  ["the default class can be set", {
    ...DOOR,
    [INI]: ini("Overlay1=G|G", "[Project]", "CustomActorClass=Door"),
    [RUN]: "@'front' x@'front'\n@'back'",
  }, ["unknown-id run().sk:2"]],
  ["the built-in actor overrides it", {
    ...DOOR,
    [INI]: ini(
      "Overlay1=G|G",
      "[Project]",
      "CustomActorClass=Door",
      "UseBuiltinActor=true",
    ),
    [RUN]: "@'front'\n@'back'",
  }, ["inferred-class run().sk:1", "unknown-class run().sk:2"]],
  ["a partial project says nothing of what may be absent", {
    ...DOOR,
    [INI]: ini("Overlay1=E|E", "Overlay2=G|G"),
    "G/Object/Lamp/Lamp.sk-ids": "a",
    [RUN]: "@'front' Lamp@'a' X@'a'",
  }, [`overlay-missing ${INI}:2`]],
  ["object_id_lookup switches ids on and off", {
    [`G/Object/A/${META}`]: "object_id_lookup: true",
    [`G/Object/A/B/${META}`]: `${ANY} object_id_lookup:false`,
    "G/Object/A/C/a.txt": "",
    [`G/Object/D/${META}`]: "object_id_lookup: true object_id_validate: none",
    [RUN]: "A@'x' C@'x'\nB@'x'\nD@'x'",
  }, [
    ...Array(3).fill(`obsolete-key ${META}:1`),
    "not-enabled run().sk:2",
    "not-enabled run().sk:3",
  ]],
  ["meta text is read on after a fault, and the last setting wins", {
    ...DOOR,
    [`G/Object/Door/${META}`]:
      `${ANY}\nannotations: &a &name("x)\\"", "y")\ndemand_load: maybe\nobject_id_validate:\nobject_id_validate: /* a */\n parse// b\nobject_id_validate: Any ${ANY}\n#\nannotations: &a(`,
  }, [
    `meta-value ${META}:4`,
    `meta-value ${META}:7`,
    `meta-syntax ${META}:8`,
    `meta-syntax ${META}:9`,
  ]],
  ["the scanner is not led astray", {
    ...DOOR,
    [RUN]: [
      "`' `\" Door@'a'",
      "\"two\nlines \\\\\" Door@?'b'",
      "'open Door@'",
      "@@'x' Door @ 'x' a/Door@#'c'",
      "Door@='\\256'\rDoor@'lost",
    ].join("\n"),
  }, [
    "unknown-id run().sk:1",
    "unknown-id run().sk:3",
    "unknown-id run().sk:5",
    "old-operator run().sk:6",
    "unterminated-symbol run().sk:7",
  ]],
  ["ids match by their bytes", {
    ...DOOR,
    "G/Object/Door/Door-2.sk-ids": "'\\195\\169' '\\233'",
    [RUN]: "Door@'é' Door@'\\16re9' Door@'fr\\111nt'\nDoor@'\\232'",
  }, ["unknown-id run().sk:2"]],
];

for (const [name, files, findings] of CASES) {
  Deno.test(`object ids: ${name}`, async () => {
    using folder = folderWith(files);
    const { diagnostics } = await check([folder.root]);
    assert.deepEqual(
      diagnostics.map((one) => brief(one).replace(/ .*\//, " ")),
      findings,
    );
  });
}

Deno.test("an unknown id or class has the nearest as its hint", async () => {
  using folder = folderWith({
    ...DOOR,
    [RUN]: "Door@'frnt' Door@'Front' Dor@'front' Door@'something else'",
  });
  const { diagnostics } = await check([folder.root]);
  assert.deepEqual(diagnostics.map(({ hint }) => hint), [
    "Did you mean 'front'?",
    "Write 'front': only letter case differs",
    "Did you mean Door?",
    undefined,
  ]);
});

Deno.test("a linked overlay is one overlay, and a broken link is reported", async () => {
  using folder = folderWith({ ...DOOR, [INI]: ini("Overlay1=L|Link") });
  Deno.symlinkSync(folder.at("G"), folder.at("Link"), { type: "dir" });
  Deno.symlinkSync(folder.at("G/Object"), folder.at("G/Object/Door/Loop"), {
    type: "dir",
  });
  Deno.symlinkSync(
    folder.at("gone"),
    folder.at("G/Object/Door/Door-2.sk-ids"),
    { type: "file" },
  );
  const { diagnostics } = await check([folder.root]);
  assert.deepEqual(diagnostics.map(brief), [
    "settings Link/Object/Door/Door-2.sk-ids:1",
  ]);
});

Deno.test("a class's folder is checked against the project above it", async () => {
  using project = folderWith({
    [INI]: ini("Overlay1=G|G"),
    ...DOOR,
    [RUN]: "Door@'side'",
    "G/Object/Mind/good().sk": "Door@'front'",
    "G/Object/Mind/Deep/bad().sk": "Door@'back'",
  });
  const { diagnostics, summary } = await check([project.at("G/Object/Mind")]);
  const named = await check([project.at("G/Object/Mind/Deep/bad().sk")]);
  assert.equal(diagnostics.length, 1);
  assert.equal(diagnostics[0].message, named.diagnostics[0].message);
  assert.equal(summary.objectIds, 2);
});
