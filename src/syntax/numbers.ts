// Numbers as the engine spells them.

const INTEGER = /^(-?)(0x[\da-f]+|\d+)$/i;
const DECIMAL = /^(-?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)f?$/;
const INT32_LIMIT = 2n ** 31n;

/** `1.5`, `-.5`, `1e3` or `1.5f`. */
export function parseDecimal(text: string): number | undefined {
  const value = Number(DECIMAL.exec(text.trim())?.[1]);
  return Number.isFinite(value) ? value : undefined;
}

/** A decimal or `0x` integer of any size, or a fraction cut toward zero. */
export function parseInteger(text: string): bigint | undefined {
  const match = INTEGER.exec(text.trim());
  if (match) return match[1] ? -BigInt(match[2]) : BigInt(match[2]);
  const fraction = parseDecimal(text);
  return fraction === undefined ? undefined : BigInt(Math.trunc(fraction));
}

/** `true` or `false`, in any letter case. */
export function parseBoolean(text: string): boolean | undefined {
  const word = text.trim().toLowerCase();
  return word === "true" ? true : word === "false" ? false : undefined;
}

/** A setting's number: a boolean is 0 or 1, and the range is clamped to 32 bits. */
export function parseSetting(text: string): number | undefined {
  const value = parseBoolean(text) ?? parseInteger(text);
  if (value === undefined) return undefined;
  if (typeof value === "boolean") return Number(value);
  if (value < -INT32_LIMIT) return Number(-INT32_LIMIT);
  return Number(value < INT32_LIMIT ? value : INT32_LIMIT - 1n);
}
