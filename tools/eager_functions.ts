// Deno keeps a program's compiled code between runs, but only what V8 compiles before
// it starts: the top level, and functions in parentheses. The rest is compiled again
// by every run, which is a fifth of a small one. So the bundle is run on the example,
// and the functions that ran are put in parentheses. Methods cannot be.
import { type AnyNode, type Function, parse } from "npm:acorn@8.19.2";
import { ancestor } from "npm:acorn-walk@8.3.5";
import MagicString from "npm:magic-string@1.5.4";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** What Deno writes of a script's coverage. A function's first range is all of it. */
interface Coverage {
  url: string;
  functions: { ranges: { endOffset: number; count: number }[] }[];
}

/** Rewrites a bundle so that what checking and baking `project` calls is kept compiled. */
export function hastenBundle(bundle: string, project: string): void {
  const ends = endsOfFunctionsRun(bundle, project);
  Deno.writeTextFileSync(
    bundle,
    withEager(Deno.readTextFileSync(bundle), ends),
  );
}

function endsOfFunctionsRun(bundle: string, project: string): Set<number> {
  const scratch = Deno.makeTempDirSync(), folder = join(scratch, "coverage");
  const bake = ["bake", project, "--out", join(scratch, "out")];
  try {
    // A Deno too old to measure coverage leaves it empty, and the bundle as it is.
    Deno.mkdirSync(folder);
    for (const args of [["check", project], bake, bake]) {
      const { success, stderr } = new Deno.Command(Deno.execPath(), {
        args: ["run", "-A", "--no-config", bundle, ...args],
        env: { DENO_COVERAGE_DIR: folder },
      }).outputSync();
      if (!success) throw new Error(new TextDecoder().decode(stderr));
    }
    const { href } = pathToFileURL(Deno.realPathSync(bundle));
    return new Set(
      [...Deno.readDirSync(folder)]
        .filter(({ name }) => name.endsWith(".json"))
        .map(({ name }): Coverage =>
          JSON.parse(Deno.readTextFileSync(join(folder, name)))
        )
        .flatMap(({ url, functions }) => url === href ? functions : [])
        .flatMap(({ ranges: [whole] }) => whole.count ? whole.endOffset : []),
    );
  } finally {
    Deno.removeSync(scratch, { recursive: true });
  }
}

/** The same module, with the functions that end at these offsets in parentheses. */
export function withEager(code: string, ends: Set<number>): string {
  const text = new MagicString(code), hoisted: string[] = [];
  const wrap = (node: Function, parent: AnyNode) => {
    const { start, end, type, async, generator } = node;
    if (type === "FunctionDeclaration") {
      if (parent.type !== "Program") return;
      hoisted.push(`var ${node.id!.name}=(${text.slice(start, end)});`);
      text.overwrite(start, end, ";");
    } else if (parent.type === "Property" && parent.method) {
      // This is how esbuild wraps each module.
      if (parent.key.type !== "Literal" || generator) return;
      if (async) text.remove(parent.start, parent.key.start);
      text.prependRight(start, async ? ":(async function" : ":(function")
        .appendLeft(end, ")");
    } else if (!isMethodOrAccessor(parent)) {
      text.prependRight(start, "(").appendLeft(end, ")");
    }
  };
  // Inner functions are visited first.
  ancestor(parse(code, { ecmaVersion: "latest", sourceType: "module" }), {
    Function(node, _, ancestors) {
      if (ends.has(node.end)) wrap(node, ancestors.at(-2) as AnyNode);
    },
  });
  return hoisted.join("") + text.toString();
}

function isMethodOrAccessor(holder: AnyNode): boolean {
  return holder.type === "MethodDefinition" ||
    (holder.type === "Property" && holder.kind !== "init");
}
