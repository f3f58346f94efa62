// Bundles the program, or the library, into one file that needs nothing else.
import * as esbuild from "esbuild";
import { createRequire, isBuiltin } from "node:module";
import { fileURLToPath } from "node:url";
import { WORKER_NAME } from "../src/bake/job_pool.ts";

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

/** Workers run the bundle itself, which tells them apart by their name. */
const workerInBundle: esbuild.Plugin = {
  name: "worker-in-bundle",
  setup(build) {
    build.onLoad({ filter: /[\\/]worker_url\.ts$/ }, () => ({
      contents: "export const WORKER_URL = import.meta.url;",
    }));
  },
};

export async function bundleProgram(outfile: string): Promise<void> {
  const contents = `
    if (self.name === "${WORKER_NAME}") await import("./src/bake/worker.ts");
    else await import("./cli/main.ts");`;
  await esbuild.build({
    stdin: { contents, resolveDir: ROOT },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    target: "deno1.41",
    minifySyntax: true,
    minifyWhitespace: true,
    plugins: [npmSpecifiers, workerInBundle],
  });
}
