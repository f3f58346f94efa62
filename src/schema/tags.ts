// Finds `///@` tags, and reads the parts that engine and script tags share.
import { withScratch } from "../core/core.ts";
import { InputError, malformed } from "../diagnostics/input_error.ts";
import type { SourceText, Span } from "../diagnostics/source_text.ts";
import { hintAmong } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import type { Scope, TagFault } from "./declarations.ts";

/** `///@` as a little-endian word. */
const MARK = 0x402f2f2f;
const NEWLINE = 0x0a, RETURN = 0x0d, BACKSLASH = 0x5c;
const WORD = /[^\s\\`~!@#$%^&*()+=|/.,';[\]{}:><"-]+|[^\s\\]/g;
const LONE_RETURN = /\r[^\r\n]/;
const SCOPES = ["Common", "Server", "Client"];

export interface Tag {
  name: string;
  /** What follows the name, without its comment. */
  text: string;
  span: Span;
}

/** Calls `read` for each tag. One that it refuses becomes a fault. */
export function readTags(
  source: SourceText,
  faults: TagFault[],
  read: (tag: Tag) => void,
): void {
  for (const start of findMarks(source.bytes)) {
    const span = source.span(start, endOfTag(source.bytes, start));
    const whole = source.text(start + 4, span.end);
    const line = whole.split("//", 1)[0].trim();
    const [name] = line.split(/\s/, 1);
    try {
      if (LONE_RETURN.test(whole)) {
        const message = "The lines of this file end in CR alone";
        throw new InputError(message, undefined, "Save it with LF or CRLF");
      }
      read({ name, text: line.slice(name.length), span });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push({ span, message: error.message, hint: error.hint });
    }
  }
}

function findMarks(bytes: Uint8Array): number[] {
  return withScratch((core) => {
    const text = core.store(bytes), end = text + bytes.length;
    const marks = [];
    for (let at = text; (at = core.kernels.findWord(at, end, MARK)) < end;) {
      marks.push(at - text);
      at = text + endOfTag(bytes, at - text);
    }
    return marks;
  });
}

function endOfTag(bytes: Uint8Array, start: number): number {
  for (let end = start; (end = bytes.indexOf(NEWLINE, end + 1)) >= 0;) {
    const last = bytes[end - 1] === RETURN ? end - 2 : end - 1;
    if (bytes[last] !== BACKSLASH) return end;
  }
  return bytes.length;
}

/** Names and numbers, and each punctuation mark on its own. */
export function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}

export function notOneOf(kind: string, found: string, names: string[]): Error {
  const hint = hintAmong(found, names) ?? `Use one of ${names.join(", ")}`;
  return new InputError(`Unknown ${kind} ${quote(found)}`, undefined, hint);
}

export function readScope(word = ""): Scope {
  if (!SCOPES.includes(word)) throw notOneOf("scope", word, SCOPES);
  return word as Scope;
}

/** `Layout = int32-x + int32-y`, anywhere in the text. */
export function readLayout(text: string): Record<string, string> {
  const fields: Record<string, string> = {};
  const layout = /\bLayout\s*=([^]*)/.exec(text)?.[1] ?? "";
  for (const field of layout.split("+")) {
    const [type, dash, name] = wordsOf(field);
    if (dash !== "-" || name === undefined || Object.hasOwn(fields, name)) {
      throw malformed(
        "Expected `Layout = type - name + type - name`, with distinct names",
      );
    }
    fields[name] = type;
  }
  return fields;
}
