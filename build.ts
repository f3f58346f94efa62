// deno task build [core | bundle | check]
//
//   core     compiles assembly/ into src/core/wasm.ts
//   bundle   writes dist/fobake.js
//   check    fails if src/core/wasm.ts is not what assembly/ compiles to
const CORE_MODULE = new URL("src/core/wasm.ts", import.meta.url);

async function compileCore(): Promise<string> {
  return (await import("./tools/compile_core.ts")).compileCore();
}

const STEPS: Record<string, () => Promise<void>> = {
  async core() {
    await Deno.writeTextFile(CORE_MODULE, await compileCore());
  },
  async bundle() {
    const { bundleProgram, ROOT } = await import("./tools/bundle.ts");
    await bundleProgram(`${ROOT}dist/fobake.js`);
  },
  async check() {
    if (await compileCore() === await Deno.readTextFile(CORE_MODULE)) return;
    console.error("src/core/wasm.ts is stale: run `deno task build`");
    Deno.exit(1);
  },
};

for (const step of Deno.args.length > 0 ? Deno.args : ["core", "bundle"]) {
  if (!Object.hasOwn(STEPS, step)) {
    console.error(`usage: deno task build [${Object.keys(STEPS).join(" | ")}]`);
    Deno.exit(2);
  }
  await STEPS[step]();
}
// esbuild's service would keep the process alive.
Deno.exit(0);
