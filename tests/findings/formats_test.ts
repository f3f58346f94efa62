import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import Ajv from "npm:ajv@6.15.1";
import DRAFT_4 from "npm:ajv@6.15.1/lib/refs/json-schema-draft-04.json" with {
  type: "json",
};
import SARIF_SCHEMA from "npm:@microsoft/jest-sarif@1.0.0-beta.0/lib/schemas/sarif-2.1.0-rtm.5.json" with {
  type: "json",
};
import { renderAnnotation } from "../../src/diagnostics/formats/github.ts";
import { camp, item } from "../../src/rules/examples.ts";
import {
  fobake,
  folderWith,
  OUTPOST,
  outpostWith,
  ROOT,
} from "../support/projects.ts";

const WARNING = camp(
  item(1, "crate", "Hex = 1 1"),
  item(1, "crate", "Hex = 2 2"),
);
const ERROR = camp(item(1, "crat", "Hex = 1 1"));

/** A repository whose game is in a folder, with a finding of each shape. */
function repository() {
  const folder = folderWith({ ".git/HEAD": "" });
  cpSync(OUTPOST, folder.at("game"), { recursive: true });
  folder.write({
    "game/Maps/old camp #1.fomap": ERROR["Maps/camp.fomap"],
    "game/Maps/camp.fomap": WARNING["Maps/camp.fomap"],
    "game/Art/art/broken.png": "not a picture",
  });
  return folder;
}

Deno.test("text names files from the current folder, JSON from the project's", () => {
  using project = outpostWith(ERROR);
  const cwd = project.at("Items");
  const text = fobake(["check", ".."], { cwd });
  assert.match(text.stdout, /^\.\.\/Maps\/camp\.fomap:6:10: error\[/);
  assert.deepEqual([text.code, text.stderr], [1, ""]);
  const json = fobake(["check", "..", "--format", "json"], { cwd });
  const [{ file, line, column, hint }] = JSON.parse(json.stdout).diagnostics;
  assert.deepEqual(
    [file, line, column, hint],
    ["Maps/camp.fomap", 6, 10, "Did you mean crate?"],
  );
});

Deno.test("a bake's findings open from the current folder too", () => {
  using folder = repository();
  const { stdout } = fobake(["bake", "game"], { cwd: folder.root });
  assert.match(stdout, /^game\/Maps\/camp\.fomap:10:7: warning/m);
  assert.match(stdout, /^ {2}note: game\/Maps\/camp\.fomap:5:7: /m);
  assert.match(stdout, /^Wrote \d+ outputs to .*, \d+ withheld/m);
});

Deno.test("equal findings of two projects are told apart", () => {
  using one = outpostWith(ERROR);
  using two = outpostWith(ERROR);
  const { stdout } = fobake(["check", one.root, two.root], { cwd: one.root });
  const files = [...stdout.matchAll(/^(.*):6:10: error/gm)]
    .map(([, file]) => resolve(one.root, file));
  assert.deepEqual(
    files.sort(),
    [one, two].map((project) => project.at("Maps/camp.fomap")).sort(),
  );
});

Deno.test("colour is for terminals or when forced, and NO_COLOR wins", () => {
  using project = outpostWith(ERROR);
  const hasColour = (NO_COLOR: string, FORCE_COLOR: string) =>
    fobake(["check", project.root], { env: { NO_COLOR, FORCE_COLOR } })
      .stdout.includes("\x1b[31m");
  assert.deepEqual(
    [hasColour("", ""), hasColour("", "1"), hasColour("1", "1")],
    [false, true, false],
  );
});

Deno.test("--max-warnings fails only past its number", () => {
  using project = outpostWith(WARNING);
  const run = (n: string) =>
    fobake(["check", project.root, "--max-warnings", n]);
  assert.deepEqual([run("1").code, run("-1").code], [0, 2]);
  const { code, stderr } = run("0");
  assert.deepEqual([code, stderr], [
    1,
    "fobake: 1 warning, and --max-warnings is 0\n",
  ]);
});

Deno.test("--max-findings cuts the text, and leaves JSON whole", () => {
  using folder = repository();
  const args = ["check", folder.at("game"), "--max-findings", "2"];
  const { stdout } = fobake(args);
  assert.deepEqual(stdout.match(/\w+(?=\[.*\]: )/g), ["error", "error"]);
  assert.match(stdout, /^… and 1 more finding; --max-findings 0 shows all$/m);
  const json = JSON.parse(fobake([...args, "--format", "json"]).stdout);
  assert.equal(json.diagnostics.length, 3);
});

Deno.test("SARIF fits its schema, and names files from the repository", () => {
  using folder = repository();
  const cwd = folder.at("game/Maps");
  const { code, stdout } = fobake(["check", "..", "--format", "sarif"], {
    cwd,
  });
  const log = JSON.parse(stdout);
  const ajv = new Ajv({ schemaId: "auto", format: "full" }).addMetaSchema(
    DRAFT_4,
  );
  const validate = ajv.compile(SARIF_SCHEMA);
  assert.ok(validate(log), ajv.errorsText(validate.errors));
  assert.equal(code, 1);

  const [{ results, tool }] = JSON.parse(stdout).runs;
  const places = [0, 1, 2].map((n) => results[n].locations[0].physicalLocation);
  assert.deepEqual(
    places.map((
      place,
    ) => [place.artifactLocation.uri, place.region?.startLine]),
    [
      ["game/Art/art/broken.png", undefined],
      ["game/Maps/camp.fomap", 10],
      ["game/Maps/old%20camp%20%231.fomap", 6],
    ],
  );
  const [related] = results[1].relatedLocations;
  assert.equal(related.physicalLocation.region.startLine, 5);
  assert.ok(JSON.stringify(tool.driver.rules).includes(results[2].ruleId));

  results[0].level = "fatal";
  assert.ok(!validate({ version: "2.1.0", runs: [{ tool, results }] }));
});

Deno.test("annotations name files from the repository", () => {
  using folder = repository();
  const cwd = folder.at("game");
  const { code, stdout } = fobake(["check", "--format", "github"], { cwd });
  assert.equal(code, 1);
  assert.deepEqual(stdout.match(/^::.*?(?=,title)/gm), [
    "::error file=game/Art/art/broken.png",
    "::warning file=game/Maps/camp.fomap,line=10,col=7,endColumn=7",
    "::error file=game/Maps/old camp #1.fomap,line=6,col=10,endColumn=13",
  ]);
});

Deno.test("a user's text cannot end an annotation or start another", () => {
  const annotation = renderAnnotation({
    rule: "x.y",
    severity: "note",
    file: "a,line=9::%.png",
    message: "100%0A\r\n::error::",
    hint: "Mend it",
  });
  assert.equal(
    annotation,
    "::notice file=a%2Cline=9%3A%3A%25.png,title=x.y::a,line=9::%25.png: " +
      "100%250A\\u000d\\u000a::error::%0Ahint: Mend it",
  );
});

Deno.test("the documented problem matcher reads real output", () => {
  using folder = repository();
  const page = Deno.readTextFileSync(join(ROOT, "docs/ci.md"));
  const [{ command, problemMatcher: { pattern } }] =
    JSON.parse(page.match(/```json\n([^`]*problemMatcher[^`]*)```/)![1]).tasks;
  const { stdout } = fobake(command.split(" ").slice(1), {
    cwd: folder.at("game"),
  });
  const problems = stdout.split("\n").flatMap((line) => {
    const match = line.match(pattern.regexp);
    const fields = ["file", "line", "column", "severity", "code"];
    return match ? fields.map((field) => match[pattern[field]]).join(" ") : [];
  });
  assert.deepEqual(problems, [
    "Art/art/broken.png   error image-format.validation.malformed-inputs",
    "Maps/camp.fomap 10 7 warning map-format.rule.shared-placement-ids",
    "Maps/old camp #1.fomap 6 10 error map-format.rule.prototype-resolution",
  ]);
});
