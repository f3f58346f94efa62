// The text formats that are read without a schema.
import assert from "node:assert/strict";
import {
  parseBaseline,
  writeBaseline,
} from "../../../src/baseline/baseline_file.ts";
import { SourceText } from "../../../src/diagnostics/source_text.ts";
import { splitArchive } from "../../../src/object_ids/archive.ts";
import { readClassMeta } from "../../../src/object_ids/class_meta.ts";
import { parseIds } from "../../../src/object_ids/ids.ts";
import { readProjectIni } from "../../../src/object_ids/project_ini.ts";
import { scanScript } from "../../../src/object_ids/script.ts";
import { SkText } from "../../../src/object_ids/text.ts";
import { Scripts } from "../../../src/scripts/scripts.ts";
import type { ConfigDocument } from "../../../src/syntax/config_document.ts";
import { ConfigParser, Form, Mode } from "../../../src/syntax/config_parser.ts";
import { syntaxFinding } from "../../../src/syntax/syntax_findings.ts";
import { bytesOf } from "../../../tests/support/projects.ts";
import { mutateJson } from "../containers.ts";
import { mustAccept, seedsMatching, type Target } from "../target.ts";

/** A parser keeps every symbol that it has met. */
const INPUTS_PER_PARSER = 2000;

const PREPROCESSED = `// Sort 2
#define TWICE(x) ((x) * 2)
#define LEVEL 3
#if SERVER && (LEVEL > 2 || !defined(CLIENT))
namespace A::B { [[ItemInit]] void Init(Item@+ item, bool first = true) {} }
#elif LEVEL == -1
class C : D { int f() const { return '}' + "{\\""; } }
#else
funcdef void F(array<int>@ a, dict<string, int>& out b);
#endif
#undef LEVEL
#ifndef LEVEL
/* { */ enum E { X = 1 } string s = """ { """;
#endif
`;

/** The three modes must agree on what they share. */
export function config(): Target {
  let parser: ConfigParser, parsed = 0;
  const contentsOf = (document: ConfigDocument) =>
    [0, ...document.sections()].map((section) => {
      const entries = Array.from(
        document.entries(section),
        ([key, entry]) => [key, document.value(entry)],
      );
      return { name: document.key(section), entries };
    });
  return {
    isText: true,
    seeds: seedsMatching(/\.fo(main|map|item|cr|pro|loc|frm)$/),
    run({ name, bytes }) {
      if (parsed++ % INPUTS_PER_PARSER === 0) {
        parser = new ConfigParser();
        parser.pack("$Id", Form.Integer);
        parser.pack("Hex", Form.Cell);
        parser.pack("MultihexMesh", Form.Cells);
      }
      const [plain, packed, topLevel] = [Mode.Plain, Mode.Packed, Mode.TopLevel]
        .map((mode) => parser.parse(name, bytes, mode));
      for (let record = 0; record < plain.length; record++) {
        const { start, end } = plain.span(record);
        const isInside = start >= 0 && end <= plain.source.bytes.length;
        assert.ok(isInside && start <= end, "A span is outside its file");
      }
      const contents = contentsOf(plain);
      assert.deepEqual(contentsOf(packed), contents, "Packed differs");
      // Markers among the sections that it leaves out are not seen.
      if (!plain.problems.some(({ kind }) => kind === "merge-conflict")) {
        const outer = contents.filter(({ name }) => !name.includes("/"));
        assert.deepEqual(contentsOf(topLevel), outer, "TopLevel differs");
      }
      return plain.problems.map(syntaxFinding);
    },
  };
}

export function script(): Target {
  const written = { name: "a.fos", bytes: bytesOf(PREPROCESSED) };
  return {
    isText: true,
    seeds: [...seedsMatching(/\.fos$/), written, written],
    words: ["\n#if ", "\n#define A A ", "\n#include ", "namespace N {", "!("],
    run({ name, bytes }) {
      const scripts = new Scripts(() => [new SourceText(name, bytes)]);
      const [first = "A::B::Init"] = new Set(scripts.names());
      scripts.findOnAnySide(first);
      scripts.server.mayHide(first);
      scripts.server.suggest(`${first}x`);
      return [];
    },
  };
}

export function objectIds(): Target {
  return {
    isText: true,
    seeds: seedsMatching(/\.sk[-~]ids$/),
    words: ["\\x", "\\0", "\\777", "'", "\\'"],
    run: ({ name, bytes }) => parseIds(bytes, { file: name }).diagnostics,
  };
}

function skookumTarget(files: RegExp, read: (text: SkText) => unknown): Target {
  return {
    isText: true,
    seeds: seedsMatching(files),
    words: ["@'", "@?'", "@#'", "\n$$ ", "\n$$ .\n", "\n$$ @", "\\x", "''"],
    run({ name, bytes }) {
      read(new SkText(name, bytes));
      return [];
    },
  };
}

export function classMeta(): Target {
  return skookumTarget(/\.sk-meta$/, readClassMeta);
}

export function projectIni(): Target {
  return skookumTarget(/project\.ini$/, readProjectIni);
}

export function skookumScript(): Target {
  return skookumTarget(/\.sk$/, (text) => {
    scanScript(text);
    splitArchive(text, []);
  });
}

export function baseline(): Target {
  const entry = { file: "a.fomap", rule: "a.rule.b", message: "No", count: 1 };
  const bytes = writeBaseline([
    entry,
    { ...entry, text: "Hex = 1 2", section: "$Id = 4", count: 2 },
  ]);
  return {
    isText: true,
    seeds: [{ name: "baseline.json", bytes }],
    mutateWithin: mutateJson,
    words: ["null", "true", "[]", "{}", "\\u0000", "\\ud800", '{"a":'],
    run({ name, bytes }) {
      const entries = parseBaseline(name, bytes);
      mustAccept(() => parseBaseline(name, writeBaseline(entries)));
      return [];
    },
  };
}
