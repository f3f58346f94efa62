// Throwaway projects, and the command line, for tests.
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Diagnostic } from "../../mod.ts";
import type { Example } from "../../src/diagnostics/rule.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const OUTPOST = join(ROOT, "examples/outpost");

/** A folder that `using` removes. */
export interface Folder extends Disposable {
  root: string;
  at(...parts: string[]): string;
  write(files: Example): void;
}

export function folderWith(files: Example = {}): Folder {
  const root = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "fobake-" }));
  const folder: Folder = {
    root,
    at: (...parts) => join(root, ...parts),
    write(files) {
      for (const [path, contents] of Object.entries(files)) {
        Deno.mkdirSync(dirname(join(root, path)), { recursive: true });
        Deno.writeFileSync(join(root, path), bytesOf(contents));
      }
    },
    [Symbol.dispose]: () => Deno.removeSync(root, { recursive: true }),
  };
  folder.write(files);
  return folder;
}

/** A copy of the example project with these files laid over it. */
export function outpostWith(files: Example = {}): Folder {
  const folder = folderWith();
  const filter = (path: string) => path !== join(OUTPOST, "Baking");
  cpSync(OUTPOST, folder.root, { recursive: true, filter });
  folder.write(files);
  return folder;
}

export function bytesOf(contents: string | Uint8Array): Uint8Array {
  return typeof contents === "string"
    ? new TextEncoder().encode(contents)
    : contents;
}

/** `rule file:line`, with the rule's last word only. */
export function brief({ rule, file, line }: Diagnostic): string {
  return `${rule.split(".").at(-1)} ${file}${line ? `:${line}` : ""}`;
}

/** Runs the command line in a process of its own. */
export function fobake(args: string[], options: Deno.CommandOptions = {}) {
  const { code, stdout, stderr } = new Deno.Command(Deno.execPath(), {
    ...options,
    args: ["run", "-A", join(ROOT, "cli/main.ts"), ...args],
    env: { NO_COLOR: "1", ...options.env },
  }).outputSync();
  const decoder = new TextDecoder();
  return {
    code,
    stdout: decoder.decode(stdout),
    stderr: decoder.decode(stderr),
  };
}
