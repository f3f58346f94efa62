import { join } from "node:path";
import type { Policy } from "../diagnostics/findings.ts";
import { RunError } from "../diagnostics/input_error.ts";
import type { Config } from "./config_schema.ts";
import { readOptional } from "./disk.ts";

export const CONFIG_NAME = "fobake.json";

/** The file named, or else the `fobake.json` in `root`, if there is one. */
export async function loadConfig(root: string, file?: string): Promise<Config> {
  const location = file ?? join(root, CONFIG_NAME);
  const bytes = readOptional(location);
  if (bytes === undefined) {
    if (file) throw new RunError(`No such configuration file: ${file}`);
    return {};
  }
  const { parseConfigFile } = await import("./config_file.ts");
  return parseConfigFile(location, bytes);
}

export async function policyOf(
  { rules = {}, ignore = [] }: Config,
  run: Pick<Policy, "notes" | "baking">,
): Promise<Policy> {
  if (ignore.length === 0) return { rules, ignore, ...run };
  const { globPattern } = await import("./globs.ts");
  // To ignore a folder is to ignore what it holds.
  const inside = (glob: string) => `${glob.replace(/\/$/, "")}/**`;
  const globs = ignore.flatMap((glob) => [glob, inside(glob)]);
  return {
    rules,
    ignore: globs.map((glob) => globPattern(glob).source),
    ...run,
  };
}
