// What Windows does otherwise, as far as it can be staged on any system.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { bake, RunError } from "../../mod.ts";
import { folderWith, OUTPOST, outpostWith } from "../support/projects.ts";
import { treeOf } from "../support/trees.ts";

/** Has the first `refusals` renames onto a map fail as they do while it is open. */
function holdOpen(refusals: number): Disposable {
  const { renameSync } = Deno;
  Deno.renameSync = (from, to) => {
    if (!String(to).endsWith("yard.fomap-bin-client") || refusals-- <= 0) {
      return renameSync(from, to);
    }
    throw new Error(
      "The file is being used by another process. (os error 32): rename",
    );
  };
  return { [Symbol.dispose]: () => void (Deno.renameSync = renameSync) };
}

/** Into a pack's folder that is there, files are moved one by one. */
function withMapsFolder() {
  const out = folderWith();
  Deno.mkdirSync(out.at("Maps"));
  return out;
}

Deno.test("a new pack whose folder cannot be renamed is moved file by file", async () => {
  using out = folderWith();
  using fresh = folderWith();
  await bake(OUTPOST, { out: fresh.root });
  const { renameSync } = Deno;
  Deno.renameSync = (from, to) => {
    if (Deno.statSync(from).isFile) return renameSync(from, to);
    throw new Error("Access is denied. (os error 5): rename");
  };
  try {
    await bake(OUTPOST, { out: out.root });
  } finally {
    Deno.renameSync = renameSync;
  }
  assert.deepEqual(treeOf(out.root), treeOf(fresh.root));
  const again = await bake(OUTPOST, { out: out.root });
  assert.equal(again.summary.bake!.written, 0);
});

Deno.test("an output that is open for a moment is replaced all the same", async () => {
  using out = withMapsFolder();
  using _ = holdOpen(3);
  assert.equal(
    (await bake(OUTPOST, { out: out.root })).summary.bake!.written,
    30,
  );
});

Deno.test("an output that stays open is named, and the next bake mends its pair", async () => {
  using out = withMapsFolder();
  using fresh = folderWith();
  {
    using _ = holdOpen(Infinity);
    await assert.rejects(
      bake(OUTPOST, { out: out.root }),
      (error) =>
        error instanceof RunError &&
        /yard\.fomap-bin-client: .* another process/.test(error.message),
    );
  }
  await bake(OUTPOST, { out: out.root });
  await bake(OUTPOST, { out: fresh.root });
  assert.deepEqual(treeOf(out.root), treeOf(fresh.root));
});

Deno.test("a map renamed in letter case alone keeps its outputs where case is ignored", async () => {
  const map = (name: string) => ({
    "Maps/camp.fomap": `[ProtoMap]\n$Name = ${name}\n`,
  });
  using project = outpostWith(map("Camp"));
  using out = folderWith();
  await bake(project.root, { out: out.root });
  // A hard link makes two spellings one file, as a case-insensitive folder does.
  for (const side of ["server", "client"]) {
    const lowered = out.at(`Maps/camp.fomap-bin-${side}`);
    if (!existsSync(lowered)) {
      Deno.linkSync(out.at(`Maps/Camp.fomap-bin-${side}`), lowered);
    }
  }
  project.write(map("camp"));
  assert.equal(
    (await bake(project.root, { out: out.root })).summary.bake!.removed,
    0,
  );
  assert.deepEqual(
    Object.keys(treeOf(out.root)).filter((path) => /camp/i.test(path)).sort(),
    ["Maps/camp.fomap-bin-client", "Maps/camp.fomap-bin-server"],
  );
});

Deno.test("a .fomain may write its paths with backslashes", async () => {
  using project = folderWith({
    "A.fomain":
      "[ResourcePack]\r\nName = Data\r\nInputDirs = In\\Data\r\nExcludePatterns = old\\*\r\nBakers = RawCopy\r\n",
    "In/Data/a.ini": "",
    "In/Data/old/b.ini": "",
  });
  await bake(project.root);
  assert.deepEqual(Object.keys(treeOf(project.at("Baking"))), ["Data/a.ini"]);
});
