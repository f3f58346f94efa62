import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import { outpostWith } from "../support/projects.ts";

for (const name of ["fobake.json", "CMakeLists.txt"]) {
  Deno.test(`a ${name} that cannot be read stops the run`, async () => {
    using project = outpostWith({ [name]: "" });
    Deno.removeSync(project.at(name));
    Deno.mkdirSync(project.at(name));
    await assert.rejects(check([project.root]), {
      name: "RunError",
      message: new RegExp(`^Cannot read .*${name}: `),
    });
  });
}

Deno.test("a broken link in place of fobake.json stops the run", {
  ignore: Deno.build.os === "windows",
}, async () => {
  using project = outpostWith();
  Deno.removeSync(project.at("fobake.json"));
  Deno.symlinkSync("gone.json", project.at("fobake.json"));
  await assert.rejects(check([project.root]), /The link is broken/);
});

Deno.test("a file whose name is not UTF-8 is told so", {
  ignore: Deno.build.os !== "linux",
}, async () => {
  using project = outpostWith();
  // Deno's own calls take only names that are text.
  const script = `: > "$(printf 'caf\\351.foitem')"`;
  new Deno.Command("sh", { args: ["-c", script], cwd: project.at("Items") })
    .outputSync();
  const { diagnostics } = await check([project.root]);
  assert.deepEqual(diagnostics.map(({ message }) => message), [
    "Cannot read it: A name in its path is not UTF-8",
  ]);
});

Deno.test("an empty set is reported at the configuration that is used", async () => {
  using project = outpostWith({
    "ci/strict.json": '{ "sets": { "talks": { "fileStems": "Talks/*" } } }',
  });
  const config = project.at("ci/strict.json");
  const { diagnostics } = await check([project.root], { config });
  assert.deepEqual(diagnostics.map(({ file }) => file), ["ci/strict.json"]);
});
