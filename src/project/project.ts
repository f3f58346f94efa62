import { basename, dirname, join, resolve } from "node:path";
import type { Finding, Policy } from "../diagnostics/findings.ts";
import { InputError, RunError } from "../diagnostics/input_error.ts";
import { LIMITS } from "../limits.ts";
import {
  ASSUMED_PROFILE,
  builtInProfile,
  type Profile,
} from "../schema/profile.ts";
import { ConfigParser } from "../syntax/config_parser.ts";
import { extensionOf } from "../syntax/paths.ts";
import { checkoutFiles, isCheckout, readCheckout } from "./checkout.ts";
import { CONFIG_NAME, loadConfig, policyOf } from "./config.ts";
import type { Config } from "./config_schema.ts";
import {
  absoluteOf,
  isSystemError,
  nameWithin,
  readIfPresent,
  readOptional,
  readSource,
  type SourceFile,
  statOf,
} from "./disk.ts";
import { upwardFrom } from "./folder.ts";
import { InputLister, Pack } from "./pack.ts";
import { checkPackSpelling } from "./pack_spelling.ts";
import { readSettings, type Settings } from "./settings.ts";

/** What every command that works on a project can be told. */
export interface ProjectOptions {
  /** A built-in profile, for a project without an `Engine/` checkout. */
  engine?: string;
  /** A configuration file to use instead of the project's `fobake.json`. */
  config?: string;
  /** List notes, which are otherwise only counted. */
  notes?: boolean;
}

/** A game's folder: its settings, packs and engine. Opening one reads little. */
export interface Project {
  root: string;
  /** The name of its `.fomain`; absent for loose files, which have none. */
  file?: string;
  settings: Settings;
  /** What is wrong with the `.fomain`. */
  settingsFaults: Finding[];
  /** What is odd about it, and holds nothing back. */
  settingsWarnings: Finding[];
  config: Config;
  /** The configuration's file, as diagnostics name it. */
  configName: string;
  policy: Policy;
  packs: Pack[];
  /** The folder that `Baking.BakeOutput` names. */
  bakeOutput: string;
  /** Differs whenever the settings, the configuration or the engine named do. */
  fingerprint: string;
  /** 6 on hexagonal maps, 8 on square ones. */
  directionCount: number;
  /** With neither a checkout nor a named engine, the profile is a guess. */
  isProfileAssumed: boolean;
  /** Reads the checkout when first called. */
  profile(): Profile;
  /** The files that the profile is read from, or would be if they were there. */
  engineFiles(): SourceFile[];
}

const decoder = new TextDecoder();

/** The `.fomain` that `path` is, or that the nearest folder from it up holds. */
export function findProject(path: string): string | undefined {
  const location = absoluteOf(path);
  const info = statOf(location);
  if (info === undefined) throw new RunError(`No such file or folder: ${path}`);
  if (info.isFile && extensionOf(location) === "fomain") return location;
  const start = info.isDirectory ? location : dirname(location);
  for (const folder of upwardFrom(start)) {
    const names = mainFilesIn(folder);
    if (names.length === 1) return join(folder, names[0]);
    if (names.length > 1) {
      throw new RunError(
        `${folder} holds several projects; name one of ${names.join(", ")}`,
      );
    }
  }
  return undefined;
}

export function isMainFile(name: string): boolean {
  return extensionOf(name) === "fomain" && !/^[.~]/.test(name);
}

function mainFilesIn(folder: string): string[] {
  try {
    return Array.from(Deno.readDirSync(folder), ({ name }) => name)
      .filter(isMainFile)
      .sort();
  } catch (error) {
    // The folders above a project need not be readable.
    if (isSystemError(error)) return [];
    throw error;
  }
}

/** Opens the project that `path` is or lies in. */
export function openProjectAt(
  path: string,
  options: ProjectOptions & { baking?: boolean } = {},
): Promise<Project> {
  const mainFile = findProject(path);
  if (mainFile === undefined) {
    throw new RunError(
      `No *.fomain in ${absoluteOf(path)} or a folder above it`,
    );
  }
  return openProject(dirname(mainFile), basename(mainFile), options);
}

/** @param file The `.fomain` in `root`. Without one, the project has no packs. */
export async function openProject(
  root: string,
  file: string | undefined,
  options: ProjectOptions & { baking?: boolean },
): Promise<Project> {
  const { notes = false, baking = false } = options;
  const config = await loadConfig(root, options.config);
  const configName = options.config
    ? nameWithin(root, absoluteOf(options.config))
    : CONFIG_NAME;
  const found: Finding[] = [];
  const settings = loadSettings(root, file, found);
  const bakeOutput = resolve(root, settings.bakeOutput);
  const lister = new InputLister(root, bakeOutput);
  const cmakeLists = decoder.decode(
    readOptional(join(root, "CMakeLists.txt")),
  );
  const isSquare = config.geometry
    ? config.geometry === "square"
    : /^[^#\n]*\bFO_GEOMETRY\s+"?SQUARE\b/m.test(cmakeLists);

  const engine = join(root, "Engine");
  const named = options.engine ?? config.engine;
  const builtIn = builtInProfile(named ?? ASSUMED_PROFILE);
  let profile = isCheckout(engine) ? undefined : builtIn;
  return {
    root,
    file,
    settings,
    settingsFaults: found.filter(({ severity }) => severity !== "warning"),
    settingsWarnings: found.filter(({ severity }) => severity === "warning"),
    config,
    configName,
    policy: await policyOf(config, { notes, baking }),
    packs: settings.packs.map((pack) => new Pack(pack, lister)),
    bakeOutput,
    fingerprint: JSON.stringify([
      settings.fingerprint,
      config,
      configName,
      named,
    ]),
    directionCount: isSquare ? 8 : 6,
    isProfileAssumed: profile !== undefined && named === undefined,
    profile: () => profile ??= readCheckout(root, engine, cmakeLists),
    engineFiles: () =>
      isCheckout(engine) ? checkoutFiles(root, engine, cmakeLists) : [],
  };
}

function loadSettings(
  root: string,
  file: string | undefined,
  faults: Finding[],
): Settings {
  const parser = new ConfigParser();
  const substitute = (kind: string, name: string) => {
    if (kind === "ENV") return name ? Deno.env.get(name) : undefined;
    const bytes = readIfPresent(resolve(root, name));
    return bytes && decoder.decode(bytes).trim();
  };
  if (file !== undefined) {
    try {
      const source = { path: file, name: file, location: join(root, file) };
      const bytes = readSource(source, LIMITS.textBytes);
      const report = (fault: Finding) => void faults.push(fault);
      const document = parser.parse(file, bytes);
      checkPackSpelling(document, report);
      return readSettings(document, substitute, report);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ at: file, message: error.message });
    }
  }
  return readSettings(parser.parse("", new Uint8Array()), substitute, () => {});
}
