import assert from "node:assert/strict";
import { join } from "node:path";
import { camp, item } from "../../src/rules/examples.ts";
import { outpostWith, ROOT } from "../support/projects.ts";

Deno.test("bake --watch prints only what changed, and ends on Ctrl+C", async () => {
  using project = outpostWith(camp(item(1, "crat", "Hex = 1 1")));
  await using child = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", join(ROOT, "cli/main.ts"), "bake", "--watch"],
    cwd: project.root,
    env: { NO_COLOR: "1" },
    stdout: "piped",
    signal: AbortSignal.timeout(60_000),
  }).spawn();
  const output = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  const readUntil = async (end: RegExp) => {
    let text = "";
    while (!end.test(text)) {
      const { value, done } = await output.read();
      assert.ok(!done, text);
      text += value;
    }
    return text;
  };
  const save = (prototype: string) => {
    const [text] = Object.values(camp(item(1, prototype, "Hex = 1 1")));
    project.write({ ".saved": text });
    Deno.renameSync(project.at(".saved"), project.at("Maps/camp.fomap"));
    return readUntil(/^Baked in.*\n/m);
  };

  assert.match(
    await readUntil(/^Watching.*\n/m),
    /^Maps\/camp.fomap:6:10: error/,
  );
  assert.match(
    await save("crab"),
    /: error.*"crab".*^Resolved .*"crat".*1 error/ms,
  );
  const mended = await save("crate");
  assert.match(mended, /^Wrote Maps\/camp.fomap-bin-server$/m);
  assert.doesNotMatch(mended, /yard|Checked/);
  child.kill("SIGINT");
  assert.equal((await child.status).code, 0);
  await output.cancel();
});
