// deno task build [core | page | bundle | check]
//
//   core     compiles assembly/ into src/core/wasm.ts
//   page     bundles src/report/page into src/report/page_bundle.ts
//   bundle   writes dist/fobake.js
//   check    fails if either of those two modules is not what its sources give

/** A generated module that is committed, so that running from source needs no build. */
interface Generated {
  path: string;
  compile(): Promise<string>;
}

const CORE: Generated = {
  path: "src/core/wasm.ts",
  compile: async () => (await import("./tools/compile_core.ts")).compileCore(),
};

const PAGE: Generated = {
  path: "src/report/page_bundle.ts",
  compile: async () => (await import("./tools/compile_page.ts")).compilePage(),
};

async function generate({ path, compile }: Generated): Promise<void> {
  await Deno.writeTextFile(new URL(path, import.meta.url), await compile());
}

const STEPS: Record<string, () => Promise<void>> = {
  core: () => generate(CORE),
  page: () => generate(PAGE),
  async bundle() {
    const { bundleProgram, ROOT } = await import("./tools/bundle.ts");
    await bundleProgram(`${ROOT}dist/fobake.js`);
  },
  async check() {
    for (const { path, compile } of [CORE, PAGE]) {
      const committed = await Deno.readTextFile(new URL(path, import.meta.url));
      if (await compile() === committed) continue;
      console.error(`${path} is stale: run \`deno task build\``);
      Deno.exit(1);
    }
  },
};

const steps = Deno.args.length > 0 ? Deno.args : ["core", "page", "bundle"];
for (const step of steps) {
  if (!Object.hasOwn(STEPS, step)) {
    console.error(`usage: deno task build [${Object.keys(STEPS).join(" | ")}]`);
    Deno.exit(2);
  }
  await STEPS[step]();
}
// esbuild's service would keep the process alive.
Deno.exit(0);
