import assert from "node:assert/strict";
import { writeFile } from "../../src/project/write_file.ts";
import { folderWith } from "../support/projects.ts";

Deno.test(
  "a file is replaced whole, even if the system takes a few bytes at a time",
  { sanitizeResources: true },
  () => {
    using folder = folderWith({ "file": "longer than what replaces it" });
    const location = `${folder.root}/file`;
    const parts = ["one part, ", "", "another"];
    const { writeSync } = Deno.FsFile.prototype;
    Deno.FsFile.prototype.writeSync = function (bytes) {
      return writeSync.call(this, bytes.subarray(0, 3));
    };
    try {
      writeFile(
        location,
        ...parts.map((part) => new TextEncoder().encode(part)),
      );
    } finally {
      Deno.FsFile.prototype.writeSync = writeSync;
    }
    assert.equal(Deno.readTextFileSync(location), "one part, another");
  },
);
