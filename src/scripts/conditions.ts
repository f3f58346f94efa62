// The integer expression of an `#if`.

type Operation = (left: number, right: number) => number | boolean;

/** From the loosest binding to the tightest. */
const OPERATORS: Map<string, Operation>[] = ([
  { "||": (a, b) => a !== 0 || b !== 0 },
  { "&&": (a, b) => a !== 0 && b !== 0 },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  {
    "<": (a, b) => a < b,
    "<=": (a, b) => a <= b,
    ">": (a, b) => a > b,
    ">=": (a, b) => a >= b,
  },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": Math.imul, "/": (a, b) => Math.trunc(a / b), "%": (a, b) => a % b },
] as Record<string, Operation>[]).map((level) =>
  new Map(Object.entries(level))
);

const TOKEN = /\w+|&&|\|\||[=!<>]=|\S/g;
/** Far above any real condition; they stop a macro that names itself. */
const MOST_TOKENS = 512, LONGEST_MACRO = 2048;

/**
 * Whether a condition holds; `undefined` if it is malformed or names no macro.
 *
 * @param macro Gives a macro's text.
 */
export function evaluateCondition(
  text: string,
  macro: (name: string) => string | undefined,
): boolean | undefined {
  const tokensOf = (text: string) => [...text.match(TOKEN) ?? []].reverse();
  let pending = tokensOf(text), taken = 0, isValid = true;

  const operand = (): number => {
    const token = ++taken > MOST_TOKENS ? "" : pending.pop() ?? "";
    if (token === "!") return Number(operand() === 0);
    if (/^\d+$/.test(token)) return Number(token);
    if (token === "(") {
      const value = expression(0);
      isValid &&= pending.pop() === ")";
      return value;
    }
    const body = macro(token);
    const isTooLong = pending.length > MOST_TOKENS ||
      (body ?? "").length > LONGEST_MACRO;
    if (body === undefined || isTooLong) return Number(isValid = false);
    pending = pending.concat(tokensOf(`(${body})`));
    return operand();
  };
  const expression = (level: number): number => {
    if (level === OPERATORS.length) return operand();
    let value = expression(level + 1);
    for (
      let apply;
      isValid && (apply = OPERATORS[level].get(pending.at(-1)!));
    ) {
      pending.pop();
      value = Number(apply(value, expression(level + 1)));
    }
    return value;
  };

  const value = expression(0);
  return isValid && pending.length === 0 && Number.isFinite(value)
    ? value !== 0
    : undefined;
}
