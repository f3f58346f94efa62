// What no bake can beat by much: one thread writing files of the outputs' sizes.
// usage: floor.ts SIZES_JSON OUT
import { dirname } from "node:path";
import { writeFile } from "../src/project/write_file.ts";

const [list, out] = Deno.args;
const files: [path: string, size: number][] = JSON.parse(
  Deno.readTextFileSync(list),
);
const largest = files.reduce((most, [, size]) => Math.max(most, size), 0);
const bytes = new Uint8Array(largest).fill(1);
for (const folder of new Set(files.map(([path]) => dirname(path)))) {
  Deno.mkdirSync(`${out}/${folder}`, { recursive: true });
}
for (const [path, size] of files) {
  writeFile(`${out}/${path}`, bytes.subarray(0, size));
}
