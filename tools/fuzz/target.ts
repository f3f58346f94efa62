// What a fuzz target is, and where its seeds come from.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { InputError, RunError } from "../../src/diagnostics/input_error.ts";
import { statOf } from "../../src/project/disk.ts";
import { ROOT } from "../../tests/support/projects.ts";

export interface Input {
  /** Tells the target what the bytes are. Mutation leaves it alone. */
  name: string;
  bytes: Uint8Array;
}

/** Gives a whole number below `bound`. */
export type Random = (bound: number) => number;

/** Gives a changed copy. */
export type Mutate = (bytes: Uint8Array) => Uint8Array;

export interface Target {
  seeds: Input[];
  isText?: boolean;
  /** Words that mean something to the parser and that the seeds may lack. */
  words?: string[];
  /** Applies `mutate` so that the change gets past checksums, compression or syntax. */
  mutateWithin?(bytes: Uint8Array, mutate: Mutate, random: Random): Uint8Array;
  /** Gives the messages that the input caused. Throws if it finds a fault. */
  run(input: Input): Messages | Promise<Messages>;
}

export type Messages = { message: string }[];

/** @param scratch An empty folder, removed after the run. */
export type MakeTarget = (scratch: string) => Target | Promise<Target>;

/** The files of the cases and examples whose paths match, named by those paths. */
export function seedsMatching(pattern: RegExp): Input[] {
  return ["examples", "tests/cases"]
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
        .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
    )
    .filter((name) => pattern.test(name) && !name.includes("/Baking/"))
    .filter((name) => statOf(join(ROOT, name))?.isFile)
    .sort()
    .map((name) => ({ name, bytes: Deno.readFileSync(join(ROOT, name)) }));
}

/** Whether an error is one of the two by which bad input may be turned down. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof InputError || error instanceof RunError;
}

/** For work that may not refuse, such as reading back what fobake wrote. */
export function mustAccept<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw new Error(`Own output refused: ${error.message}`, { cause: error });
  }
}
