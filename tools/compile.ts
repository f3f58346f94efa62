// Compiles the bundle into one executable in dist/. One for this machine is
// then tried on the example, with no Deno on its path.
import { Command } from "npm:commander@15.1.0";
import { join } from "node:path";
import { bundleProgram, ROOT } from "./bundle.ts";

const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-env"];

const { target, deno } = new Command("deno task compile")
  .option("--target <triple>", "one of `deno compile`'s", Deno.build.target)
  .option("--deno <path>", "compile with this Deno", Deno.execPath())
  .parse(Deno.args, { from: "user" })
  .opts<{ target: string; deno: string }>();

const isNative = target === Deno.build.target;
const name = isNative ? "fobake" : `fobake-${target}`;
const binary = join(ROOT, "dist", name) +
  (target.includes("windows") ? ".exe" : "");
const bundle = join(ROOT, "dist/fobake.js");

await bundleProgram(bundle);
const isBuilt = runs(deno, [
  "compile",
  "--no-config",
  "--no-check",
  "--no-prompt",
  ...PERMISSIONS,
  ...isNative ? [] : ["--target", target],
  "--output",
  binary,
  bundle,
], { env: { DENO_NO_PACKAGE_JSON: "1" } });

if (!isBuilt) fail("Cannot compile; docs/installing.md has a way offline");
if (isNative && !bakesExample()) fail(`${binary} does not work`);
console.log(`Wrote ${binary}${isNative ? "" : ", which cannot be tried here"}`);
// esbuild's service would keep the process alive.
Deno.exit(0);

/** `verify` holds the binary's bake, and then the engine's, to the same bytes. */
function bakesExample(): boolean {
  const example = join(ROOT, "examples/outpost");
  const cwd = Deno.makeTempDirSync();
  const passes = (command: string, out: string) =>
    runs(binary, [command, example, "--out", out], { cwd, env: { PATH: "" } });
  try {
    return passes("bake", "baked") && passes("verify", "baked") &&
      passes("verify", join(ROOT, "tests/cases/outpost-baked"));
  } finally {
    Deno.removeSync(cwd, { recursive: true });
  }
}

function runs(
  program: string,
  args: string[],
  options: Deno.CommandOptions,
): boolean {
  const streams = { stdout: "inherit", stderr: "inherit" } as const;
  return new Deno.Command(program, { args, ...streams, ...options })
    .outputSync().success;
}

function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}
