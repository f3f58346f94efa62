import {
  COLOUR,
  NO_COLOUR,
  type Paint,
} from "../src/diagnostics/formats/terminal.ts";
import { writeAll } from "../src/project/write_file.ts";

const encoder = new TextEncoder();

/** Writes a line to standard output. A reader that has gone, as `head` does, is no fault. */
export function print(text: string): void {
  try {
    writeAll(Deno.stdout, encoder.encode(`${text}\n`));
  } catch (error) {
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

/** Whether a person watches the stream, on a terminal that takes escapes. */
export function isTerminal(stream: { isTerminal(): boolean }): boolean {
  return stream.isTerminal() && Deno.env.get("TERM") !== "dumb";
}

/** Colours for standard output, if it should have any. */
export function painter(): Paint {
  if (Deno.env.get("NO_COLOR")) return NO_COLOUR;
  const forced = Deno.env.get("FORCE_COLOR");
  const isWanted = forced ? forced !== "0" : isTerminal(Deno.stdout);
  return isWanted ? COLOUR : NO_COLOUR;
}
