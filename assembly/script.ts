// The tokens of AngelScript: words, strings, directives and single marks.
import { findByte, matches } from "./bytes.ts";
import { Token } from "./protocol/script.ts";

const NEWLINE: u8 = 0x0a, RETURN: u8 = 0x0d, SPACE: u8 = 0x20;
const QUOTE: u8 = 0x22, HASH: u8 = 0x23, APOSTROPHE: u8 = 0x27;
const STAR: u8 = 0x2a, SLASH: u8 = 0x2f, BACKSLASH: u8 = 0x5c;
const UNDERSCORE: u8 = 0x5f, OPEN: u8 = 0x7b, CLOSE: u8 = 0x7d;

const token = memory.data(12, 4);
let end: usize = 0;

/** 0 past the end. */
function byteAt(at: usize): u8 {
  return at < end ? load<u8>(at) : 0;
}

function isInWord(byte: u32): bool {
  return (byte | 0x20) - 0x61 < 26 || byte - 0x30 < 10 || byte >= 0x80 ||
    byte == u32(UNDERSCORE);
}

function isTripleQuote(at: usize): bool {
  return byteAt(at) == QUOTE && byteAt(at + 1) == QUOTE &&
    byteAt(at + 2) == QUOTE;
}

/** One that is left open ends with its line, unless it is a `"""` block. */
function endOfString(start: usize): usize {
  let at = start + 1;
  if (isTripleQuote(start)) {
    for (at += 2; at < end && !isTripleQuote(at);) at++;
    return at + 3;
  }
  for (; at < end && load<u8>(at) != NEWLINE; at++) {
    if (load<u8>(at) == load<u8>(start)) return at + 1;
    if (load<u8>(at) == BACKSLASH) at++;
  }
  return at;
}

/** `start` itself if no comment starts there. */
function endOfComment(start: usize): usize {
  if (load<u8>(start) != SLASH) return start;
  if (byteAt(start + 1) == SLASH) return findByte(start, end, NEWLINE);
  if (byteAt(start + 1) != STAR) return start;
  let at = findByte(start + 2, end, STAR);
  while (at < end && byteAt(at + 1) != SLASH) at = findByte(at + 1, end, STAR);
  return at + 2;
}

/** The end of its last line, or of a comment that starts in it and goes on below. */
function endOfDirective(at: usize): usize {
  while (at < end && load<u8>(at) != NEWLINE) {
    const byte = load<u8>(at);
    if (byte == BACKSLASH) at += byteAt(at + 1) == RETURN ? 3 : 2;
    else if (byte == QUOTE) at = endOfString(at);
    else at = max(endOfComment(at), at + 1);
  }
  return at;
}

function endOfToken(start: usize): usize {
  const first = load<u8>(start);
  if (first == HASH) return endOfDirective(start);
  if (first == QUOTE || first == APOSTROPHE) return endOfString(start);
  let at = start + 1;
  if (isInWord(first)) { while (isInWord(byteAt(at))) at++; }
  return at;
}

function found(start: usize, stop: usize): usize {
  store<usize>(token, min(start, end), Token.Start * 4);
  store<usize>(token, min(stop, end), Token.End * 4);
  return token;
}

/** The address of the next `Token` from `at` on, which is empty at the text's end. */
export function nextToken(at: usize, textEnd: usize): usize {
  end = textEnd;
  while (at < end) {
    const after = load<u8>(at) <= SPACE ? at + 1 : endOfComment(at);
    if (after == at) return found(at, endOfToken(at));
    at = after;
  }
  return found(end, end);
}

/** The next byte that matters inside a function's body. */
function findStructural(at: usize): usize {
  for (; at < end; at += 16) {
    const marks = matches(at, OPEN) | matches(at, CLOSE) | matches(at, SLASH) |
      matches(at, QUOTE) | matches(at, APOSTROPHE) | matches(at, HASH);
    if (marks != 0) return at + usize(ctz(marks));
  }
  return end;
}

/**
 * Goes on inside `depth` braces. The `Token` is the brace that closes them all, a
 * directive before it, or the end. Braces count only in code that `isActive`.
 */
export function skipBlock(
  at: usize,
  textEnd: usize,
  depth: i32,
  isActive: bool,
): usize {
  end = textEnd;
  while (depth > 0) {
    nextToken(findStructural(at), end);
    const start = load<usize>(token, Token.Start * 4), first = byteAt(start);
    if (start == end || first == HASH) break;
    if (isActive) depth += i32(first == OPEN) - i32(first == CLOSE);
    at = load<usize>(token, Token.End * 4);
  }
  store<i32>(token, depth, Token.Depth * 4);
  return token;
}
