// The licences of the packages that a bundle holds, which must travel with it.
import { join, resolve } from "node:path";
import { ROOT } from "./bundle.ts";

/** A package's folder in Deno's cache ends in its name and version. */
const PACKAGE = /^.*[\\/]npm[\\/][^\\/]+[\\/](.+?)[\\/]\d+\.\d+\.\d[^\\/]*/;

export function licensesOf(inputs: string[]): string {
  const packages = new Map<string, string>();
  for (const input of inputs) {
    const [folder, name] = PACKAGE.exec(input) ?? [];
    if (folder) packages.set(name, resolve(ROOT, folder));
  }
  return [...packages].sort().map(([name, folder]) =>
    `=== ${name} ===\n\n${licenseIn(folder).trim()}\n`
  ).join("\n");
}

function licenseIn(folder: string): string {
  const read = (name: string) => Deno.readTextFileSync(join(folder, name));
  const file = [...Deno.readDirSync(folder)]
    .find(({ name }) => /^licen[cs]e/i.test(name));
  return file ? read(file.name) : JSON.parse(read("package.json")).license;
}
