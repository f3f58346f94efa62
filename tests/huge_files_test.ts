// Each file is sparse and larger than any buffer, so that reading it would fail.
import assert from "node:assert/strict";
import { bake, check } from "../mod.ts";
import { LIMITS } from "../src/limits.ts";
import { folderWith, outpostWith } from "./support/projects.ts";

const HUGE = 2 ** 36;

const FILES = [
  ["Outpost.fomain", LIMITS.textBytes],
  ["Items/huge.foitem", LIMITS.textBytes],
  ["Maps/huge.fomap", LIMITS.textBytes],
  ["Scripts/Huge.fos", LIMITS.textBytes],
  ["Art/art/huge.fofrm", LIMITS.textBytes],
  ["Art/art/huge.png", LIMITS.inflatedBytes],
] as const;

for (const [path, limit] of FILES) {
  Deno.test({
    name: `a huge ${path} is refused unread`,
    // Files are not sparse there unless they are made so.
    ignore: Deno.build.os === "windows",
    async fn() {
      using project = outpostWith({ [path]: "" });
      using out = folderWith();
      Deno.truncateSync(project.at(path), HUGE);
      const reports = [
        await check([project.root]),
        await bake(project.root, { out: out.root }),
      ];
      for (const { diagnostics } of reports) {
        assert.deepEqual(
          diagnostics.map(({ file, message }) => [file, message]),
          [[path, `The file has ${HUGE} bytes; the limit is ${limit}`]],
        );
      }
    },
  });
}
