// What the Infinity Engine's BAM and MOS have in common.
import { unzlib } from "../../core/unzlib.ts";
import { InputError } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import { opaque } from "../palette.ts";
import type { ImageSource } from "../sheet.ts";

/** The colour that stands for transparency, as a palette holds it. */
export const GREEN = opaque(0, 0xff, 0) >>> 0;

/**
 * A reader after the signature and version. A compressed file is inflated first,
 * and offsets then count in the inflated data.
 */
export function openInfinityFile(
  source: ImageSource,
  format: "BAM" | "MOS",
): ByteReader {
  let reader = new ByteReader(source.bytes);
  if (String.fromCharCode(...source.bytes.subarray(0, 4)) === `${format}C`) {
    reader.skip(8);
    const size = reader.u32();
    reader = new ByteReader(unzlib(reader.take(reader.remaining), size));
    source.misread(`The engine refuses every compressed ${format}`);
  }
  reader.expect(`${format} `, format);
  if (String.fromCharCode(...reader.take(4).subarray(0, 2)) !== "V1") {
    throw new InputError(
      `The version at offset 4 is not V1; a later ${format} keeps its pixels in other files`,
      undefined,
      "Export it as version 1, or as PNG",
    );
  }
  return reader;
}
