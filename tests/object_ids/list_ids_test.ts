import assert from "node:assert/strict";
import { RunError } from "../../src/diagnostics/input_error.ts";
import { listIds } from "../../src/object_ids/list_ids.ts";
import { doorIds, script } from "../../src/rules/object_id/examples.ts";
import { fobake, folderWith, ROOT } from "../support/projects.ts";

Deno.test("fobake ids lists names with their files", () => {
  assert.deepEqual(fobake(["ids", "examples/skookum"], { cwd: ROOT }), {
    code: 0,
    stderr: "",
    stdout: `Project Scripts/Skookum-project.ini

Door (parse): 3 ids
  [1] Scripts/Game/Object/Door/Door.sk-ids (a compiler dependency)
  [2] Content/ObjectId/Door-Editor.sk~ids (not a compiler dependency)
    'cellar'      [1]
    'north gate'  [1] [2]
    'shed'        [2]

3 ids
`,
  });
});

Deno.test("a name is unused unless an id of its class, or of none, has it", () => {
  using folder = folderWith({
    ...script("Door@#'a' @'b' Lamp@'c' @'hero' // Door@'d'"),
    ...doorIds("a", "b", "c", "d", "hero"),
    "Skookum/Object/Actor/Actor.sk-ids": "hero",
  });
  const [{ classes }] = listIds(folder.root, { unused: true }).projects;
  assert.deepEqual(
    classes.map(({ name, ids }) => [name, ids.map(({ name }) => name)]),
    [["Door", ["c", "d", "hero"]]],
  );
});

Deno.test("an id file alone is listed, and its errors are not hidden", () => {
  using folder = folderWith({ "Door.sk~ids": "'\\27[2J'\n'lost" });
  const file = folder.at("Door.sk~ids");
  const { code, stdout } = fobake(["ids", file, "--format", "json"]);
  const { projects, diagnostics } = JSON.parse(stdout);
  assert.deepEqual(projects[0].classes, [{
    name: "Door",
    files: [{ file: "Door.sk~ids", isCompilerDependency: false }],
    ids: [{ name: "\x1b[2J", files: ["Door.sk~ids"] }],
  }]);
  assert.deepEqual([code, diagnostics.length], [1, 1]);
  assert.match(
    fobake(["ids", file]).stdout,
    /'\\27\[2J'.*incomplete: 1 error/s,
  );
  assert.throws(() => listIds(file, { unused: true }), RunError);
});

Deno.test("a path without ids is a wrong call", () => {
  using folder = folderWith({ "a.txt": "" });
  for (const name of ["", "a.txt", "absent"]) {
    assert.throws(() => listIds(folder.at(name)), RunError);
  }
});
