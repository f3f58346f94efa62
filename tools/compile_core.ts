// Compiles `assembly/` into a TypeScript module that holds the WASM and its types.
import asc from "assemblyscript/asc";
import { Buffer } from "node:buffer";
import { fileURLToPath } from "node:url";

const ASSEMBLY = fileURLToPath(new URL("../assembly", import.meta.url));
// deno-fmt-ignore
const OPTIONS = [
  "-O3", "--noAssert", "--enable", "simd", "--runtime", "stub", "--use", "abort=",
  "--bindings", "raw", "--outFile", "core.wasm", "--baseDir", ASSEMBLY,
];

/** Deno wants imports with their `.ts` and no decorator on a function; asc the opposite. */
function asAssemblyScript(text: string): string {
  return text.replaceAll('.ts";', '";').replaceAll("// @inline", "@inline");
}

/** The text of `src/core/wasm.ts`. */
export async function compileCore(): Promise<string> {
  const written = new Map<string, Uint8Array | string>();
  const { error, stderr } = await asc.main(["index.ts", ...OPTIONS], {
    readFile: (name, folder) =>
      Deno.readTextFile(`${folder}/${name}`)
        .then(asAssemblyScript, () => null),
    writeFile: (name, contents) => void written.set(name, contents),
  });
  if (error) throw new Error(`${stderr}${error.message}`);

  const signatures = String(written.get("core.d.ts"))
    .matchAll(/^ {2}export function (.*)$/gm);
  const base64 = Buffer.from(written.get("core.wasm")!).toString("base64");
  return [
    "// Generated from assembly/ by `deno task build`. Do not edit.",
    "// deno-fmt-ignore-file",
    "export type Kernels = {",
    ...Array.from(signatures, ([, signature]) => `  ${signature}`),
    "};",
    `export const WASM_BASE64: string = "${base64}";`,
    "",
  ].join("\n");
}
