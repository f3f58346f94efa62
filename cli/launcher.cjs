#!/usr/bin/env node
// The `fobake` that npm installs: runs the bundle on the Deno that came with it.
const { spawn } = require("node:child_process");
const { existsSync } = require("node:fs");
const { join } = require("node:path");

const BUNDLE = join(__dirname, "../dist/fobake.js");
const DENO_RUN = [
  "run",
  // The game's folder may have a deno.json or a package.json of its own.
  "--no-config",
  "--no-prompt",
  "--allow-read",
  "--allow-write",
  "--allow-env",
];

function fail(message) {
  console.error(`fobake: ${message}`);
  process.exit(2);
}

/** Deno's own `bin` would start a second Node. This works without its install script. */
function findDeno() {
  try {
    return require("deno/install_api.cjs").runInstall();
  } catch (error) {
    fail(`npm installed no Deno for this system: ${error.message}`);
  }
}

if (!existsSync(BUNDLE)) {
  fail("this copy was never built: install it without --ignore-scripts");
}

const deno = spawn(
  findDeno(),
  [...DENO_RUN, BUNDLE, ...process.argv.slice(2)],
  {
    stdio: "inherit",
    env: {
      ...process.env,
      DENO_NO_PACKAGE_JSON: "1",
      DENO_NO_UPDATE_CHECK: "1",
    },
  },
);
deno.on("error", (error) => fail(`cannot start Deno: ${error.message}`));
deno.on("exit", (code, signal) => {
  if (signal === null) process.exit(code);
  process.removeAllListeners(signal);
  process.kill(process.pid, signal);
});

for (const signal of ["SIGTERM", "SIGHUP"]) {
  process.on(signal, () => deno.kill(signal));
}
// A terminal sends Ctrl+C to both processes, and a second one would cut a bake short.
process.on("SIGINT", () => {
  if (![0, 1, 2].some(require("node:tty").isatty)) deno.kill("SIGINT");
});
