import { dirname, join } from "node:path";
import { RunError } from "../diagnostics/input_error.ts";
import { isCheckout } from "../project/checkout.ts";
import { CONFIG_NAME } from "../project/config.ts";
import { absoluteOf, statOf } from "../project/disk.ts";
import { pathFromHere } from "../project/inputs.ts";
import { findProject } from "../project/project.ts";
import { rewriteFile } from "../project/rewrite.ts";
import {
  ASSUMED_PROFILE,
  builtInProfile,
  PROFILE_NAMES,
} from "../schema/profile.ts";
import { check } from "./check.ts";

/** What `init` wrote. */
export interface Initialized {
  /** From the current folder. */
  file: string;
  /** The profile that it names. */
  engine?: string;
  /** Why it names that profile, or none. */
  basis: "named" | "guessed" | "checkout" | "no-project";
}

/**
 * Writes a `fobake.json` beside the `.fomain` of the project that `folder` is or
 * lies in, or else into `folder`. A project with no engine checkout gets the
 * built-in profile under which it has the fewest errors.
 *
 * @throws {RunError} If the file is there already.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const folder = Deno.makeTempDirSync();
 * const { file } = await init(folder, { engine: "2026-08" });
 * assert.equal(JSON.parse(Deno.readTextFileSync(file)).engine, "2026-08");
 * Deno.removeSync(folder, { recursive: true });
 * ```
 */
export async function init(
  folder: string,
  options: { engine?: string } = {},
): Promise<Initialized> {
  const mainFile = findProject(folder);
  const root = mainFile ? dirname(mainFile) : absoluteOf(folder);
  if (!statOf(root)?.isDirectory) throw new RunError(`${folder} is no folder`);
  const location = join(root, CONFIG_NAME), file = pathFromHere(location);
  if (statOf(location)) {
    throw new RunError(`${file} is there already, and is left as it is`);
  }
  const choice = await chooseEngine(mainFile, options.engine);
  const config = { engine: choice.engine, rules: {}, ignore: [] };
  const text = `${JSON.stringify(config, undefined, 2)}\n`;
  rewriteFile(location, new TextEncoder().encode(text));
  return { file, ...choice };
}

async function chooseEngine(
  mainFile: string | undefined,
  named: string | undefined,
): Promise<Omit<Initialized, "file">> {
  if (named !== undefined) {
    return { engine: builtInProfile(named).name, basis: "named" };
  }
  if (mainFile === undefined) return { basis: "no-project" };
  if (isCheckout(join(dirname(mainFile), "Engine"))) {
    return { basis: "checkout" };
  }
  let best = { engine: ASSUMED_PROFILE, errors: Infinity };
  for (const engine of new Set([ASSUMED_PROFILE, ...PROFILE_NAMES])) {
    const { errors } = (await check([mainFile], { engine })).summary;
    if (errors < best.errors) best = { engine, errors };
    if (errors === 0) break;
  }
  return { engine: best.engine, basis: "guessed" };
}
