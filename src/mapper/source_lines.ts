// What the parser does not keep of a config file: its lines and their comments.
import type { RawText } from "./byte_sink.ts";

/** A line together with those that it continues on, without its line end. */
export interface SourceLine {
  /** In the text that it was split from. */
  start: number;
  /** Its inner line ends are plain `\n`. */
  text: RawText;
  isBlank: boolean;
  /** The file ends where it should continue, so the engine drops it. */
  isCutOff: boolean;
}

// `trim` would take 0xA0 too, which is half of a Cyrillic letter.
const BLANK = /^[ \t-\r]*$/;
const CONTINUES = /[^ \t\r][ \t\r]*?[ \t]\\[ \t\r]*$/;
const LONE_BACKSLASH = /^[ \t\r]*\\[ \t\r]*$/;

export function splitLines(text: RawText): SourceLine[] {
  const lines: SourceLine[] = [];
  let start = 0;
  for (const whole of text.split("\n")) {
    const piece = whole.endsWith("\r") ? whole.slice(0, -1) : whole;
    const last = lines.at(-1);
    if (last?.isCutOff) {
      last.text += `\n${piece}`;
      last.isCutOff = CONTINUES.test(piece) || LONE_BACKSLASH.test(piece);
    } else {
      const isBlank = BLANK.test(piece), isCutOff = CONTINUES.test(piece);
      lines.push({ start, text: piece, isBlank, isCutOff });
    }
    start += whole.length + 1;
  }
  // What follows the final line end is no line.
  if (lines.at(-1)!.text === "") lines.pop();
  return lines;
}

/** An entry's comment, from its `#` on. */
export function commentOf(line: RawText): RawText | undefined {
  if (!line.includes("#")) return undefined;
  let isQuoted = false;
  for (let at = 0; at < line.length; at++) {
    if (line[at] === "\\") at++;
    else if (line[at] === '"') isQuoted = !isQuoted;
    else if (line[at] === "#" && !isQuoted) return line.slice(at);
  }
  return undefined;
}

/** Whether `key = value` on a line of its own reads back as this value. */
export function fitsOnALine(value: RawText): boolean {
  return !/^[ \t-\r]|[ \t-\r]$|\n|(^|[ \t])\\$/.test(value) &&
    commentOf(value) === undefined;
}
