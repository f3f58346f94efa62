// The Infinity Engine's MOS: a picture in blocks, each with its own palette.
import { malformed } from "../../diagnostics/input_error.ts";
import { PALETTE_SIZE, readBgrPalette, storePalette } from "../palette.ts";
import { type ImageSource, type Sheet, still } from "../sheet.ts";
import { GREEN, openInfinityFile } from "./infinity.ts";

const BLOCK_SIDE = 64, PALETTE_BYTES = PALETTE_SIZE * 4;

export function importMos(source: ImageSource): Sheet {
  const reader = openInfinityFile(source, "MOS");
  const width = reader.u16(), height = reader.u16();
  const columns = reader.u16(), rows = reader.u16();
  if (
    columns !== Math.ceil(width / BLOCK_SIDE) ||
    rows !== Math.ceil(height / BLOCK_SIDE)
  ) {
    throw malformed(
      `The ${columns}x${rows} blocks at offset 12 do not make a ${width}x${height} image`,
    );
  }
  reader.skip(4); // The side of a block.
  const length = columns * rows;
  const palettes = reader.seek(reader.u32()).skip(length * PALETTE_BYTES);
  const starts = reader.skip(length * 4), data = reader.offset;
  const blocks = Array.from({ length }, (_, index) => {
    const x = index % columns * BLOCK_SIDE;
    const y = Math.floor(index / columns) * BLOCK_SIDE;
    const across = Math.min(BLOCK_SIDE, width - x);
    const down = Math.min(BLOCK_SIDE, height - y);
    reader.seek(data + reader.seek(starts + index * 4).u32());
    return { x, y, across, down, indices: reader.take(across * down) };
  });
  source.misread("The engine swaps red and blue in MOS files");

  return still({
    width,
    height,
    paint(core, target) {
      reader.seek(palettes);
      for (const { x, y, across, down, indices } of blocks) {
        const palette = readBgrPalette(reader);
        for (let at = 0; (at = palette.indexOf(GREEN, at)) >= 0;) {
          palette[at] = 0;
        }
        core.scoped(() =>
          core.kernels.expandBlock(
            core.store(indices),
            across,
            down,
            storePalette(core, palette),
            target + (y * width + x) * 4,
            width * 4,
          )
        );
      }
    },
  });
}
