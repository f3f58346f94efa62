// How the mapper writes texts and floats: the inverse of `syntax/tokens.ts`.

const DECIMALS = 6;
/** What a token cannot hold bare. Outside quotes, `#` would start a comment. */
const NEEDS_QUOTES = /^$|[ \t\r\n\\"#]/;
/** What would be trimmed, cut off or unescaped in a whole value written bare. */
const LOST_IF_BARE = /^[\s"]|[\s\\]$|[\r\n#]|\\[nr"\\]/;

function quoted(text: string): string {
  return `"${text.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}

/** One element of a list. */
export function spellToken(text: string): string {
  return NEEDS_QUOTES.test(text) ? quoted(text) : text;
}

/** A text that is a property's whole value. */
export function spellText(text: string): string {
  return LOST_IF_BARE.test(text) ? quoted(text) : text;
}

/** Six decimals without their final zeros, or as many digits as the value needs. */
export function spellFloat(value: number, size: number): string {
  const readsBack = (text: string) =>
    (size === 4 ? Math.fround(Number(text)) : Number(text)) === value;
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  let text = sign + withSixDecimals(Math.abs(value));
  for (let digits = 1; !readsBack(text); digits++) {
    text = String(Number(value.toPrecision(digits)));
  }
  return text;
}

function withSixDecimals(value: number): string {
  if (Number.isInteger(value)) return BigInt(value).toString();
  // C++ rounds a tie to even and JavaScript up. They part on a final "25".
  const isTieDown = Number.isInteger(value * 128) &&
    value.toFixed(DECIMALS + 1).endsWith("25");
  const text = isTieDown
    ? value.toFixed(DECIMALS + 1).slice(0, -1)
    : value.toFixed(DECIMALS);
  return text.replace(/\.?0+$/, "");
}
