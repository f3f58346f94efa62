const LONGEST_SHOWN = 80;

/** A user's text, quoted and kept short enough for a message. */
export function quote(text: string): string {
  const isLong = text.length > LONGEST_SHOWN;
  return `"${isLong ? `${text.slice(0, LONGEST_SHOWN)}…` : text}"`;
}

/** `1 map`, `9,027 prototypes`. */
export function count(amount: number, noun: string): string {
  // `toLocaleString` would load ICU data, which costs more than a small check.
  const digits = String(amount).replace(/\B(?=(\d{3})+$)/g, ",");
  return `${digits} ${noun}${amount === 1 ? "" : "s"}`;
}
