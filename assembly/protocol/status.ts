/** Why a decoding kernel stopped. Both kernels and wrappers import this. */
export enum Status {
  Ok,
  /** The input ends before the output is complete. */
  Truncated,
  /** The input holds more than the output has room for. */
  Overflow,
  BadBlock,
  BadCode,
  BadDistance,
  BadFilter,
  /** A pixel names a colour that its palette lacks. */
  BadIndex,
}
