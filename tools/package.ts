// Writes what the npm package ships to dist/. npm runs this when it installs
// from git; `deno task package` runs it and then packs the tarball.
//
// package.json names Deno as an optional dependency: as a plain one, every
// `deno task` of a developer would download it and run it in place of itself.
import { bundleLibrary, bundleProgram, ROOT } from "./bundle.ts";
import { bundleDeclarations } from "./declarations.ts";
import { licensesOf } from "./licenses.ts";

const DIST = `${ROOT}dist`;

const inputs = [
  ...await bundleProgram(`${DIST}/fobake.js`),
  ...await bundleLibrary(`${DIST}/mod.js`),
];
Deno.writeTextFileSync(`${DIST}/mod.d.ts`, bundleDeclarations());
Deno.writeTextFileSync(`${DIST}/THIRD_PARTY_LICENSES`, licensesOf(inputs));
// esbuild's service would keep the process alive.
Deno.exit(0);
