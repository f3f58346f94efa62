import assert from "node:assert/strict";
import { withEager } from "../../tools/eager_functions.ts";

const MODULE = `
const early = twice(2);
function twice(n) { const add = (a) => (b) => a + b; return add(n)(n); }
function unused() { return () => 0; }
const modules = {
  "plain"() { function inner() { return 1; } return inner(); },
  async "later"() { return await 2; },
  get size() { return 3; },
};
class Box { #hidden() { return [4].map(function (n) { return n; }); } open() { return this.#hidden(); } }
export default [early, modules.plain(), await modules.later(), modules.size, new Box().open(), twice.name];
`;

const resultOf = async (code: string) =>
  (await import(`data:text/javascript,${encodeURIComponent(code)}`)).default;

Deno.test("a module does the same with all of its functions made eager", async () => {
  const everywhere = new Set(Array(MODULE.length).keys());
  const eager = withEager(MODULE, everywhere);
  assert.deepEqual(await resultOf(eager), [4, 1, 2, 3, [4], "twice"]);
  assert.match(
    eager,
    /^var twice=\(function twice\(n\) \{ const add = \(\(a\)/,
  );
  assert.match(eager, /"later":\(async function\(\)/);
});

Deno.test("a function that did not run is left as it is", () => {
  assert.equal(withEager(MODULE, new Set()), MODULE);
});
