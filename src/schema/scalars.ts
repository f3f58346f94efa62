// Single values from text. Each throws an `InputError` that says what is due.
import { InputError, malformed } from "../diagnostics/input_error.ts";
import { Suggester } from "../diagnostics/suggest.ts";
import { quote } from "../diagnostics/wording.ts";
import { parseBoolean, parseDecimal, parseInteger } from "../syntax/numbers.ts";
import type { EnumType, IntegerType } from "./schema.ts";
import { Undeclared } from "./undeclared.ts";

const FLOAT32_MAX = 3.4028234663852886e38;
/** Exact as a double, and most of what is written. */
const SHORT_INTEGER = /^-?\d{1,9}$/;

const suggesters = new WeakMap<EnumType, Suggester>();

export function readInteger(type: IntegerType, text: string): number | bigint {
  if (type.name === "uint64") {
    const hint = "Remove the line, or declare it as int64";
    throw new InputError(
      "The engine reads no uint64 from text",
      undefined,
      hint,
    );
  }
  const value = SHORT_INTEGER.test(text) ? Number(text) : parseInteger(text);
  if (value === undefined) throw malformed(`${quote(text)} is not an integer`);
  const bits = type.size * 8 - Number(type.isSigned);
  // A power of two is exact as a double, and so is its comparison with a bigint.
  if (value < 2 ** bits && value >= (type.isSigned ? -(2 ** bits) : 0)) {
    return value;
  }
  const limit = 1n << BigInt(bits);
  const hint = `Use ${type.isSigned ? -limit : 0} to ${limit - 1n}`;
  const message = `${quote(text)} does not fit ${type.name}`;
  throw new InputError(message, undefined, hint);
}

export function readFloat(size: number, text: string): number {
  const value = parseDecimal(text);
  if (value === undefined) throw malformed(`${quote(text)} is not a number`);
  if (size === 4 && Math.abs(value) > FLOAT32_MAX) {
    throw malformed(`${quote(text)} does not fit float32`);
  }
  return value;
}

export function readBool(text: string): number {
  const value = Number(parseBoolean(text) ?? parseDecimal(text));
  if (value === 0 || value === 1) return value;
  const hint = "Use true, false, 1 or 0";
  throw new InputError(`${quote(text)} is not a boolean`, undefined, hint);
}

/** An entry by its name, a former name or its number. */
export function readEnum(type: EnumType, text: string): number {
  const { values, renames } = type;
  const number = Number(parseInteger(text));
  const value = values.get(text) ?? values.get(renames.get(text) ?? "") ??
    [...values.values()].find((candidate) => candidate === number);
  if (value === undefined) {
    const few = [...values.keys()].slice(0, 8).join(", ");
    if (!suggesters.has(type)) {
      suggesters.set(type, new Suggester(() => values.keys()));
    }
    throw new Undeclared(
      text,
      `${quote(text)} is not an entry of ${type.name}`,
      suggesters.get(type)!.suggest(text)?.hint ??
        `Use one of ${few}${values.size > 8 ? "…" : ""}`,
    );
  }
  if (type.size < 4 && (value < 0 || value >= 256 ** type.size)) {
    throw malformed(`${type.name}::${text} does not fit the enum's storage`);
  }
  return value;
}
