import assert from "node:assert/strict";
import { check } from "../../mod.ts";
import type { Example } from "../../src/diagnostics/rule.ts";
import { axe } from "../../src/rules/examples.ts";
import { evaluateCondition } from "../../src/scripts/conditions.ts";
import { OUTPOST, outpostWith } from "../support/projects.ts";

const INIT = "void F(Item item, bool first) {}";
const inA = (text: string) => `namespace A\n{\n${text}\n}\n`;
const ABSENT = /There is no script function/, UNCHECKED = /^not checked/;

/** The error's message and hint, why the function is not checked, or "". */
async function verdictOn(
  files: Example,
  line = "InitScript = A::F",
): Promise<string> {
  using project = outpostWith({ ...axe(line), ...files });
  const { diagnostics, summary } = await check([
    project.at("Items/axe.foitem"),
  ]);
  return [
    ...diagnostics.filter(({ severity }) => severity === "error").map((
      { message, hint },
    ) => `${message}; ${hint}`),
    ...summary.notChecked.map(({ reason }) => `not checked: ${reason}`),
  ].join("\n");
}

const TRIGGER =
  "void F(Critter cr, StaticItem item, bool entered, mdir dir) {}";

// deno-fmt-ignore
const CASES: [name: string, script: string, verdict?: RegExp, line?: string][] = [
  ["plain", inA(INIT)],
  ["with a BOM and CRLF", `\uFEFF${inA(`#if SERVER\n${INIT}\n#endif`).replaceAll("\n", "\r\n")}`],
  ["over lines, with comments", "namespace /* the */ A // one\n{ void\nF ( Item /* x, */ item,\n bool first ) // {\n{ } }"],
  ["with handles, defaults and no names", inA("shared void F(const ::Item@+, const bool first = 1 < 2) {}")],
  ["in a reopened namespace", inA("") + "namespace B { }" + inA(INIT)],
  ["in nested namespaces", `namespace A { namespace B::C { ${INIT} } }`, undefined, "InitScript = A::B::C::F"],
  ["in no namespace", INIT, undefined, "InitScript = F"],
  ["after braces in strings and comments", inA(`void G() { Log("}\\"}", '}'); /* } */ // }\n Log("""\n}"""); }\n${INIT}`)],
  ["after initializers and types", inA(`int[] a = {1, 2}; H h = function(x) { return; }; enum E { X = (1) } class C : D { C() {} } ${INIT}`)],
  ["as one overload", inA(`void F() {} ${INIT} void F(int x) {}`)],
  ["in a comment", inA(`// ${INIT}\n/* ${INIT} */`), ABSENT],
  ["in a string", inA(`string s = "${INIT}";`), ABSENT],
  ["as a method", inA(`class C { ${INIT} }`), ABSENT],
  ["as a funcdef or an import", inA('funcdef void F(Item, bool); import void F(Item, bool) from "B";'), ABSENT],
  ["in an inner namespace", inA(`namespace B { ${INIT} }`), ABSENT],
  ["in another letter case", inA(INIT), /Write A::F: only letter case/, "InitScript = a::f"],
  ["without its namespace", inA(INIT), /Write A::F, with its namespace/, "InitScript = F"],
  ["with another result", inA("bool F(Item item, bool first) {}"), /takes a function void\(Item, bool\)/],
  ["with a reference", inA("void F(Item item, bool& first) {}"), /takes a function/],
  ["with a list", inA("void F(Item[] items, bool first) {}"), /takes a function/],
  ["with one more parameter", inA("void F(Item item, bool first, int more = 0) {}"), /takes a function/],
  ["with several attributes", inA(`[[Async(1, 2)]] [[ItemTrigger]]\n${TRIGGER}`), undefined, "TriggerScript = A::F"],
  ["with another attribute", inA(`[[ItemStatic]] ${TRIGGER}`), /marked \[\[ItemTrigger\]\]/, "TriggerScript = A::F"],
  ["with the attribute on an overload", inA(`[[ItemTrigger]] void F() {} ${TRIGGER}`), /marked/, "TriggerScript = A::F"],
  ["for the client", inA(`#if CLIENT\n${INIT}\n#endif`), /not compiled for the server/],
  ["for both", inA(`#if CLIENT || SERVER // both\n${INIT}\n#endif`)],
  ["after a nested block", inA(`#if !SERVER\n#if SERVER\n#endif\n{\n#endif\n${INIT}`)],
  ["inside a block that is left out", inA(`#if MAPPER\n#if SERVER\n${INIT}\n#endif\n#endif`), ABSENT],
  ["under #else", inA(`#if CLIENT\n#else\n${INIT}\n#endif`)],
  ["under #ifdef of a side, which all have", inA(`#ifdef CLIENT\n${INIT}\n#endif`)],
  ["under #ifdef of nothing", inA(`#ifdef DEBUG\n${INIT}\n#endif`), ABSENT],
  ["under a macro", inA(`#define LEVEL \\\n 2\n#if LEVEL > 1\n${INIT}\n#endif`)],
  ["under a macro that is gone", inA(`#define X\n#undef X\n#ifndef X\n${INIT}\n#endif`)],
  ["after a body with a brace for each side", inA(`void G() {\n#if CLIENT\nif (a) {\n#endif\n#if SERVER\nif (b) {\n#endif\n} }\n${INIT}`)],
  ["under an unknown name", inA(`#if DEBUG\n${INIT}\n#endif`), UNCHECKED],
  ["by a macro", inA("#define INIT #(name) void name(Item item, bool first)\nINIT(F) {}"), UNCHECKED],
  ["in an included file", inA('#include "inits.fosh"'), UNCHECKED],
];

for (const [name, script, verdict = /^$/, line] of CASES) {
  Deno.test(`a function declared ${name}`, async () => {
    assert.match(await verdictOn({ "Scripts/M.fos": script }, line), verdict);
  });
}

Deno.test("a macro reaches only the scripts compiled after its own", async () => {
  const user = { "Scripts/M.fos": inA(`#ifdef X\n${INIT}\n#endif`) };
  assert.equal(
    await verdictOn({ ...user, "Scripts/B.fos": "#define X\n" }),
    "",
  );
  assert.match(
    await verdictOn({ ...user, "Scripts/Z.fos": "#define X\n" }),
    ABSENT,
  );
  assert.equal(
    await verdictOn({ ...user, "Scripts/Z.fos": "// Sort -1\n#define X\n" }),
    "",
  );
});

Deno.test("an overload is found in another file", async () => {
  const files = {
    "Scripts/M.fos": inA("void F() {}"),
    "Scripts/N.fos": inA(INIT),
  };
  assert.equal(await verdictOn(files), "");
});

Deno.test("what no .fos file declares is not checked, where more may", async () => {
  assert.match(await verdictOn({ "Scripts/A.cs": "" }), /^not checked: .*C#/);
  const settings = Deno.readTextFileSync(`${OUTPOST}/Outpost.fomain`).replace(
    "Bakers = AngelScript",
    "Bakers = RawCopy",
  );
  assert.match(
    await verdictOn({ "Outpost.fomain": settings }),
    /^not checked: no pack/,
  );
});

Deno.test("conditions are evaluated as in C", () => {
  const macros = new Map([["ONE", "1"], ["SUM", "ONE + 2"], [
    "LOOP",
    "LOOP + LOOP",
  ]]);
  // deno-fmt-ignore
  const cases: [string, boolean?][] = [
    ["1 || 0 && 0", true], ["(1 || 0) && 0", false], ["!ONE == 0", true], ["SUM * 2 == 6", true],
    ["7 - 2 - 1 <= 4", true], ["7 / 2 % 2 != 1", false],
    [""], ["(1"], ["1 1"], ["1 / 0"], ["NONE"], ["LOOP"], ["(".repeat(100_000)],
  ];
  for (const [text, holds] of cases) {
    assert.equal(
      evaluateCondition(text, (name) => macros.get(name)),
      holds,
      text.slice(0, 20),
    );
  }
});

Deno.test("a signature is quoted in the script's own letters", async () => {
  const script = inA("void F(Критер cr, bool first) {}");
  using project = outpostWith({
    ...axe("InitScript = A::F"),
    "Scripts/A.fos": script,
  });
  const { diagnostics } = await check([project.at("Items/axe.foitem")]);
  assert.deepEqual(diagnostics[0].notes!.map(({ message }) => message), [
    "It is declared as void(Критер, bool)",
  ]);
});
