// Bundles the program, or the library, into one file that needs nothing else.
import * as esbuild from "esbuild";
import { createRequire, isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import { WORKER_NAME } from "../src/bake/workers.ts";
import { hastenBundle } from "./eager_functions.ts";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Finds `npm:` imports where Deno keeps them. */
export const npmSpecifiers: esbuild.Plugin = {
  name: "npm-specifiers",
  setup(build) {
    build.onResolve({ filter: /^npm:/ }, async ({ path }) => {
      // Deno tells where a package is only once it has fetched it.
      await import(path);
      return { path: fileURLToPath(import.meta.resolve(path)) };
    });
    // Deno's cache has no node_modules for a package's own imports.
    build.onResolve(
      { filter: /^[\w@][^:]*$/ },
      ({ path, importer }) =>
        importer === "" || isBuiltin(path)
          ? undefined
          : { path: createRequire(importer).resolve(path) },
    );
  },
};

/** What Commander imports for every run, and what does as well for fobake. */
const FOR_COMMANDER: Record<string, string> = {
  // These two serve only commands that are programs of their own.
  "node:child_process": "export default {};",
  "node:fs": "export default {};",
  "node:events": `export { EventEmitter } from "npm:eventemitter3@5.0.4";`,
  // Only colours in help would need stripping, and fobake's has none.
  "node:util": "export const stripVTControlCharacters = (text) => text;",
  "node:process": `export { default } from "./tools/commander_process.ts";`,
};

/** Built-ins that one command needs. */
const ON_USE: Record<string, string> = {
  "node:assert": `export default (await import("node:assert")).default;`,
  "node:buffer": `export const { Buffer } = await import("node:buffer");`,
  "node:url": `export const { pathToFileURL } = await import("node:url");`,
  "node:zlib": `export const { deflateSync } = await import("node:zlib");`,
};

/**
 * A bundle's imports all load at its start, and each of those above takes Deno
 * as long as checking a map does.
 */
const quickStart: esbuild.Plugin = {
  name: "quick-start",
  setup(build) {
    const namespace = "quick-start";
    build.onResolve({ filter: /^node:/, namespace: "file" }, (asked) => {
      const { path, importer } = asked;
      const isCommander = /[\\/]commander[\\/]/.test(importer);
      const pluginData = (isCommander ? FOR_COMMANDER : ON_USE)[path];
      return pluginData ? { path, namespace, pluginData } : undefined;
    });
    build.onLoad({ filter: /./, namespace }, ({ pluginData }) => ({
      contents: pluginData,
      resolveDir: ROOT,
    }));
  },
};

/** Workers run the program's bundle, which tells them apart by their name. */
function workersRun(url: string): esbuild.Plugin {
  return {
    name: "worker-url",
    setup(build) {
      build.onLoad({ filter: /[\\/]worker_url\.ts$/ }, () => ({
        contents: `export const WORKER_URL = ${url};`,
      }));
    },
  };
}

/** Resolves to the files that went into the bundle. */
async function bundle(options: esbuild.BuildOptions): Promise<string[]> {
  const { metafile } = await esbuild.build({
    bundle: true,
    format: "esm",
    platform: "node",
    target: "deno1.41",
    // Deno has both, which esbuild assumes only of a target that names Node.
    supported: { "node-colon-prefix-import": true, "dynamic-import": true },
    minifySyntax: true,
    minifyWhitespace: true,
    absWorkingDir: ROOT,
    ...options,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

export async function bundleProgram(outfile: string): Promise<string[]> {
  // The `then` takes the top level off the stack. With it there, any `new Error`,
  // such as the one that ends `--help`, has V8 parse the whole bundle again.
  const contents = `await Promise.resolve().then(() =>
    self.name === "${WORKER_NAME}"
      ? import("./src/bake/worker.ts")
      : import("./cli/main.ts"));`;
  const inputs = await bundle({
    stdin: { contents, resolveDir: ROOT },
    outfile,
    plugins: [quickStart, npmSpecifiers, workersRun("import.meta.url")],
  });
  hastenBundle(outfile, `${ROOT}examples/outpost`);
  return inputs;
}

const NEEDS_DENO = `if (!globalThis.Deno) throw new Error(${
  JSON.stringify("fobake runs on Deno: start your script with `npx deno -A`")
});`;

/** The program's bundle must lie beside it, as `fobake.js`. */
export function bundleLibrary(outfile: string): Promise<string[]> {
  const program = `new URL("fobake.js", import.meta.url).href`;
  return bundle({
    entryPoints: ["mod.ts"],
    outfile,
    banner: { js: NEEDS_DENO },
    plugins: [npmSpecifiers, workersRun(program)],
  });
}
