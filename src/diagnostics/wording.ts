const LONGEST_SHOWN = 80;

/** A user's text, quoted and kept short enough for a message. */
export function quote(text: string): string {
  const isLong = text.length > LONGEST_SHOWN;
  return `"${isLong ? `${text.slice(0, LONGEST_SHOWN)}…` : text}"`;
}

/** `9,027`. */
export function digits(amount: number): string {
  // `toLocaleString` would load ICU data, which costs more than a small check.
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `1 map`, `9,027 prototypes`. */
export function count(amount: number, noun: string): string {
  return `${digits(amount)} ${noun}${amount === 1 ? "" : "s"}`;
}

/** `a`, `a and b`, `a, b and c`. */
export function list(parts: string[]): string {
  if (parts.length < 2) return parts.join("");
  return `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

/** A message and its hint as one text, where there is no place for each. */
export function withHint(message: string, hint: string | undefined): string {
  return hint ? `${message}. ${hint}` : message;
}
