// Files as people really save and keep them bake to the same bytes as clean ones.
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { bake, check } from "../mod.ts";
import { CASES } from "./support/cases.ts";
import { digestOf } from "./support/digest.ts";
import {
  brief,
  type Folder,
  folderWith,
  outpostWith,
  ROOT,
} from "./support/projects.ts";

const KINDS = {
  "a .fomain": /\.fomain$/,
  "prototypes": /\.fo(pro|item|cr|loc)$/,
  "maps": /\.fomap$/,
  "FOFRMs": /\.fofrm$/,
  "scripts": /\.fos$/,
};

const SAVINGS: Record<string, (text: string) => string> = {
  "CRLF": (text) => text.replaceAll("\n", "\r\n"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "no final newline": (text) => text.trimEnd(),
  "tabs": (text) =>
    text.replaceAll(" = ", "\t=\t").replaceAll("@ ", "@\t")
      .replace(/^(.+)$/gm, "\t$1\t"),
};

function locationsIn({ root }: Folder, pattern = /./): string[] {
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" })
    .filter((path) => pattern.test(path));
  assert.ok(paths.length > 0);
  return paths.map((path) => join(root, path));
}

function resave(location: string, save: (text: string) => string | Uint8Array) {
  const saved = save(Deno.readTextFileSync(location));
  Deno.writeFileSync(location, Buffer.from(saved as string));
}

function assertCleanBytes(out: Folder): void {
  const list = Deno.readTextFileSync(`${CASES}/outpost-baked/baked.sha256`);
  for (const row of list.trim().split("\n")) {
    const [digest, path] = row.split("  ");
    assert.equal(digestOf(out.at(path)), digest, path);
  }
}

async function assertBakesClean(path: string, mayWarn = /^$/): Promise<void> {
  using out = folderWith();
  const { diagnostics } = await bake(path, { out: out.root });
  const unexpected = diagnostics.filter(({ severity, message }) =>
    severity === "error" || !mayWarn.test(message)
  );
  assert.deepEqual(unexpected, []);
  assertCleanBytes(out);
}

for (const [kind, pattern] of Object.entries(KINDS)) {
  for (const [saving, save] of Object.entries(SAVINGS)) {
    Deno.test(`${saving} in ${kind}: the bytes are the clean ones`, async () => {
      using project = outpostWith();
      for (const file of locationsIn(project, pattern)) resave(file, save);
      await assertBakesClean(project.root, /byte-order mark/);
    });
  }

  for (const order of ["LE", "BE"]) {
    Deno.test(`UTF-16${order} in ${kind} is named as the cause`, async () => {
      using project = outpostWith();
      const [file] = locationsIn(project, pattern).sort();
      resave(file, (text) => {
        const bytes = Buffer.from(`\ufeff${text}`, "utf16le");
        return order === "LE" ? bytes : bytes.swap16();
      });
      const { diagnostics } = await check([project.root]);
      assert.deepEqual(diagnostics.map(({ file }) => project.at(file)), [file]);
      assert.match(diagnostics[0].message, /UTF-16/);
    });
  }
}

Deno.test("upper-case extensions bake to the clean bytes", async () => {
  using project = outpostWith();
  const files = locationsIn(project, /\.fo(main|pro|item|cr|loc|map|s)$/);
  for (const file of files) {
    Deno.renameSync(file, file.replace(/\.\w+$/, (end) => end.toUpperCase()));
  }
  await assertBakesClean(project.root);
});

Deno.test("an image keeps its bytes under any name", async () => {
  using project = outpostWith();
  using out = folderWith();
  const art = (name: string) => project.at("Art/art/items", name);
  Deno.copyFileSync(art("well_0.png"), art("кадр один.PNG"));
  Deno.copyFileSync(art("well.fofrm"), art("старый 井.FOFRM"));
  resave(
    art("старый 井.FOFRM"),
    (text) => text.replace("well_0.png", "кадр один.PNG"),
  );
  const { diagnostics } = await bake(project.root, { out: out.root });
  // The engine looks for the extension of a FOFRM's image in lower case.
  assert.deepEqual(diagnostics.map(brief), [
    "engine-misread Art/art/items/старый 井.FOFRM:4",
  ]);
  const baked = (name: string) => digestOf(out.at("Art/art/items", name));
  assert.equal(baked("старый 井.FOFRM"), baked("well.fofrm"));
  assert.equal(baked("кадр один.PNG"), baked("well_0.png"));
});

Deno.test("spaces and non-Latin letters in paths bake to the clean bytes", async () => {
  using project = outpostWith();
  for (const file of locationsIn(project, /\.fo(pro|item|cr|loc|map|s)$/)) {
    const moved = file.replace(/[^/\\]+$/, "новая папка/$&");
    Deno.mkdirSync(join(moved, ".."), { recursive: true });
    Deno.renameSync(file, moved);
  }
  Deno.renameSync(project.at("Outpost.fomain"), project.at("Моя игра.fomain"));
  using parent = folderWith();
  const root = parent.at("Мои игры (前哨) #1 100%");
  Deno.renameSync(project.root, root);
  Deno.mkdirSync(project.root);
  await assertBakesClean(root);
});

Deno.test("a relative or linked project path bakes to the clean bytes", async () => {
  using project = outpostWith();
  using links = folderWith();
  Deno.symlinkSync(project.root, links.at("game"), { type: "junction" });
  await assertBakesClean(relative(Deno.cwd(), project.root));
  await assertBakesClean(links.at("game"));
  await assertBakesClean(links.at("game", "Outpost.fomain"));
});

Deno.test("a read-only source tree bakes to the clean bytes", () => {
  using project = outpostWith();
  using out = folderWith();
  // File modes do not bind a superuser, and Deno's permissions do.
  const { code, stderr } = new Deno.Command(Deno.execPath(), {
    args: [
      ...["run", "-A", `--deny-write=${project.root}`],
      ...[join(ROOT, "cli/main.ts"), "bake", project.root, "--out", out.root],
    ],
  }).outputSync();
  assert.equal(code, 0, new TextDecoder().decode(stderr));
  assertCleanBytes(out);
});
