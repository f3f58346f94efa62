// Truevision TGA, in the subset that the engine reads rightly.
import { Status } from "../../../assembly/protocol/status.ts";
import { InputError, malformed } from "../../diagnostics/input_error.ts";
import { ByteReader } from "../../syntax/byte_reader.ts";
import { type ImageSource, type Sheet, still } from "../sheet.ts";

const TRUE_COLOUR = 2, TRUE_COLOUR_RUNS = 10;
const ORIGIN_BITS = 0x30;
/** No packet is denser: 128 pixels in 4 bytes. */
const BEST_PIXELS_PER_BYTE = 32;

export function importTga({ bytes }: ImageSource): Sheet {
  const reader = new ByteReader(bytes);
  const idLength = reader.u8(), hasColourMap = reader.u8(), type = reader.u8();
  const width = reader.seek(12).u16(), height = reader.u16();
  const depth = reader.u8(), origin = reader.u8() & ORIGIN_BITS;
  const departures = [
    idLength !== 0 && "an image id",
    hasColourMap !== 0 && "a colour map",
    type !== TRUE_COLOUR && type !== TRUE_COLOUR_RUNS && `image type ${type}`,
    depth !== 24 && depth !== 32 && `${depth} bits a pixel`,
    origin !== 0 && "an origin other than bottom left",
  ].filter(Boolean);
  if (departures.length > 0) {
    throw new InputError(
      `The engine cannot read a TGA with ${departures.join(" and ")}`,
      "image-format.validation.tga-subset",
      "Save it with 24 or 32 bits a pixel and its origin at the bottom left",
    );
  }

  const hasRuns = type === TRUE_COLOUR_RUNS, step = depth / 8;
  const data = reader.take(hasRuns ? reader.remaining : width * height * step);
  const cutShort = () =>
    malformed(`The pixels are cut short at offset ${bytes.length}`);
  if (width * height > data.length * BEST_PIXELS_PER_BYTE) throw cutShort();
  return still({
    width,
    height,
    paint(core, target) {
      const status = core.kernels.decodeTga(
        core.store(data),
        data.length,
        width,
        height,
        step,
        hasRuns,
        target,
      );
      if (status === Status.Truncated) throw cutShort();
      if (status !== Status.Ok) {
        throw malformed("A run goes past the last pixel");
      }
    },
  });
}
