import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { explainRule, listRules } from "../../src/rules/rule_list.ts";
import { showExample } from "../../src/rules/shown_example.ts";
import { GENERATED } from "../../tools/generate_docs.ts";
import { fobake, folderWith, ROOT } from "../support/projects.ts";

/** Ids are public: none of these may go. */
const PUBLISHED = {
  "map-format.rule": `
    config-syntax closed-section-set map-identity shared-placement-ids
    prototype-resolution property-overrides normalized-order
    ownership-references static-items bounds side-specific-bake
    hidden-static-items runtime-materialization mapper-round-trip
    multihex-mesh multihex-lines-runtime error-aggregation`,
  "prototype-format.rule": `
    config-syntax identity-per-type identifier-characters inheritance-scope
    acyclic-inheritance property-resolution strict-values
    init-script-signature proto-reference file-filter inheritance-precedence
    proto-migration side-specific-output`,
  "image-format.validation": `
    fofrm-count fofrm-directions fofrm-nested-shared rgba-payload tga-subset
    malformed-inputs runtime-container playback-timing project-visible
    fofrm-reference engine-misread`,
  "project.rule": `
    settings schema absent-input unsupported output-collision unsafe-path
    limit stale-output`,
  "content.rule": `
    nothing-checked reference map-entry missing-hex duplicate-key
    text-encoding slot-conflict critter-blocked critter-overlap inert-script
    direction-units duplicate-placement renamed-property`,
  "object-id.rule": `
    file-name class-mismatch misplaced-file ignored-file inherited-mode
    encoding bare-cr unterminated-comment unterminated-symbol bad-escape
    too-long trailing-space comment-in-raw-id quote-in-raw-id non-ascii
    control-char duplicate-id meta-syntax meta-key meta-value obsolete-key
    none-inherits missing-file unknown-id inferred-class unknown-class
    not-enabled old-operator overlay-entry overlay-missing`,
};

Deno.test("every published id is listed", () => {
  const listed = new Set(listRules().rules.map(({ id }) => id));
  const ids = Object.entries(PUBLISHED).flatMap(([family, names]) =>
    names.trim().split(/\s+/).map((name) => `${family}.${name}`)
  );
  assert.deepEqual(ids.filter((id) => !listed.has(id)), []);
});

Deno.test("each behaviour's test exists", () => {
  const tests = listRules().rules.flatMap(({ test }) => test ?? []);
  assert.deepEqual(tests.filter((test) => !existsSync(join(ROOT, test))), []);
});

for (const [path, generate] of Object.entries(GENERATED)) {
  Deno.test(`${path} is current`, () => {
    assert.ok(
      Deno.readTextFileSync(join(ROOT, path)) === generate(),
      "Run deno run -A tools/generate_docs.ts",
    );
  });
}

Deno.test("a rule is explained with its examples", () => {
  const { code, stdout } = fobake(["rules", "shared-placement-ids"]);
  assert.equal(code, 0);
  assert.match(stdout, /^map-format.rule.shared-placement-ids \(warning\)\n/);
  assert.match(stdout, /^Bad\n {2}Maps\/camp.fomap:\n.*^Good\n/ms);
});

Deno.test("an unknown or ambiguous rule gets the nearest ids", () => {
  assert.throws(
    () => explainRule("map-identty"),
    /Did you mean map-identity\?/,
  );
  assert.throws(
    () => explainRule("config-syntax"),
    /map-format.rule.config-syntax or prototype-format.rule.config-syntax/,
  );
});

Deno.test("binary and long examples are described", () => {
  const example = {
    a: new Uint8Array(3),
    b: "x\n".repeat(300),
    c: `door  \n${"y".repeat(500)}`,
  };
  assert.deepEqual(showExample(example), [
    { file: "a", description: "3 bytes of binary data" },
    { file: "b", description: "300 lines of text" },
    { file: "c", lines: ["door··", `${"y".repeat(60)}… (500 characters)`] },
  ]);
});

Deno.test("--compare classifies what changed since a saved list", () => {
  const old = JSON.parse(fobake(["rules", "--format", "json"]).stdout);
  const [added, regraded, ...others] = old.rules;
  const removed = { id: "content.rule.retired", severity: "note" };
  const rules = [removed, { ...regraded, severity: "off" }, ...others];
  using folder = folderWith({
    "old.json": JSON.stringify({ ...old, rules }),
    "newer.json": JSON.stringify({ version: 2 }),
  });
  const compare = (file: string) =>
    fobake(["rules", "--compare", folder.at(file), "--format", "json"]);
  assert.deepEqual(JSON.parse(compare("old.json").stdout), {
    added: [{ id: added.id, severity: added.severity }],
    removed: [removed],
    severityChanged: [{ id: regraded.id, from: "off", to: regraded.severity }],
  });
  const { code, stderr } = compare("newer.json");
  assert.equal(code, 2);
  assert.match(stderr, /A newer fobake/);
});
