import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { join } from "node:path";

/** Every file and empty folder of a baked tree but the cache, with a digest of each file. */
export function treeOf(root: string): Record<string, string> {
  const tree: Record<string, string> = {};
  const visit = (folder: string) => {
    const entries = readdirSync(join(root, folder), { withFileTypes: true });
    if (entries.length === 0 && folder) tree[folder] = "empty";
    for (const entry of entries) {
      const path = folder + entry.name;
      if (path === ".fobake") continue;
      if (entry.isDirectory()) visit(`${path}/`);
      else {tree[path] = createHash("md5").update(
          Deno.readFileSync(join(root, path)),
        ).digest("hex");}
    }
  };
  visit("");
  return tree;
}
