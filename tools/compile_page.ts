// Bundles src/report/page into the module that `fobake report` writes its page from.
import * as esbuild from "esbuild";
import { npmSpecifiers, ROOT } from "./bundle.ts";

// These put the packages where `npmSpecifiers` looks, on a machine that is new to them.
import "npm:preact@11.3.0/hooks";
import "npm:preact@11.3.0/jsx-runtime";

async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await esbuild.build({
    entryPoints: [`${ROOT}src/report/page/${entry}`],
    write: false,
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2023",
    plugins: [npmSpecifiers],
  });
  return JSON.stringify(outputFiles[0].text);
}

/** The text of src/report/page_bundle.ts. */
export async function compilePage(): Promise<string> {
  return `// Generated from src/report/page by \`deno task build\`. Do not edit.
// It includes Preact, (c) 2015-present Jason Miller, under the MIT licence.
// deno-fmt-ignore-file
export const PAGE_STYLE: string = ${await bundle("page.css")};
export const PAGE_SCRIPT: string = ${await bundle("main.tsx")};
`;
}
