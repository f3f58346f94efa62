import type { Suggester } from "../diagnostics/suggest.ts";
import type { ConfigParser } from "../syntax/config_parser.ts";

/** The files that images can refer to: one pack's, by resource path. */
export interface ImageFolder {
  /** 6 on hexagonal maps, 8 on square ones. */
  directionCount: number;
  parser(): ConfigParser;
  /** Knows every path. */
  suggester: Suggester;
  /** As diagnostics name the file; `undefined` if there is none. */
  nameOf(path: string): string | undefined;
  /** @throws {InputError} If the file cannot be read. */
  read(path: string): Uint8Array;
  /** Takes a path that is not found, if an absent input of the pack may hold it. */
  passOver?(path: string): void;
}
