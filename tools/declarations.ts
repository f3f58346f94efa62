// The types of mod.ts as one file, which needs neither Deno's nor any package's.
import { generateDtsBundle } from "npm:dts-bundle-generator@10.0.0";
import { fileURLToPath } from "node:url";
import { ROOT } from "./bundle.ts";

/** Packages that the source's exported types mention. TypeScript knows no `npm:`. */
const TYPED_PACKAGES = ["npm:valibot@1.6.0"];

export function bundleDeclarations(): string {
  const compilerOptions = {
    target: "esnext",
    module: "preserve",
    types: [],
    allowImportingTsExtensions: true,
    // That is for `deno check`, which has Deno's own types.
    noCheck: true,
    paths: Object.fromEntries(
      TYPED_PACKAGES.map((name) => [name, [
        fileURLToPath(import.meta.resolve(name)),
      ]]),
    ),
  };
  const filePath = `${ROOT}mod.ts`;
  const config = Deno.makeTempFileSync({ suffix: ".json" });
  try {
    Deno.writeTextFileSync(
      config,
      JSON.stringify({ compilerOptions, files: [filePath] }),
    );
    const output = { noBanner: true, exportReferencedTypes: false };
    return generateDtsBundle([{ filePath, output }], {
      preferredConfigPath: config,
    })[0];
  } finally {
    Deno.removeSync(config);
  }
}
