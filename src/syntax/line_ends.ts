const NEWLINE = 0x0a, RETURN = 0x0d, SPACE = 0x20;

/** The text with LF if its lines end in CR alone, as on old Macs. Offsets stay. */
export function fromReturnLineEnds(bytes: Uint8Array): Uint8Array | undefined {
  const newline = bytes.indexOf(NEWLINE);
  if (newline >= 0 && newline < bytes.length - 1) return undefined;
  const first = bytes.indexOf(RETURN);
  if (first < 0 || bytes.subarray(first).every((byte) => byte <= SPACE)) {
    return undefined;
  }
  return bytes.map((byte) => byte === RETURN ? NEWLINE : byte);
}
