// Placements of one prototype that set only their cells have the same blob but for
// those, provided that the same bytes of their `Hex` are zero. So the first is kept
// as a sample, and the others are copies of it.
import { takeLasting } from "./arena.ts";
import { BLOB_HEADER_BYTES, writeBlob } from "./blob.ts";
import { copyFarOver, matches } from "./bytes.ts";
import { commit, outputLength, outputStart, reserve } from "./output.ts";
import { Entity, Layout, NO_SLOT, Template } from "./protocol/entities.ts";

/** A sample's words. Offsets count from the start of its blob. */
enum Sample {
  /** Of the same template. */
  Next,
  Layout,
  /** A bit for each byte of `Hex` that is zero. */
  Zeros,
  /** The offsets of those four bytes. */
  Hex,
  /** The offsets of the inherited mesh's size, and of what follows the mesh. */
  Mesh = Hex + 4,
  MeshEnd,
  /** With its size first. */
  Blob,
}

/** In the header, and always 0: where a zero goes that no run holds. */
const ZERO_OFFSET = BLOB_HEADER_BYTES - 1;

/** Fills in the offsets. */
function survey(sample: usize, layout: usize): void {
  const blob = sample + Sample.Blob * 4;
  const hexSlot = load<usize>(layout, Layout.HexSlot * 4);
  v128.store(sample, i32x4.splat(i32(ZERO_OFFSET)), Sample.Hex * 4);
  let at = BLOB_HEADER_BYTES;
  for (let length: usize = 1; length != 0; at += 8 + length) {
    length = load<usize>(blob + at, 4);
    for (let byte: usize = 0; byte < 4; byte++) {
      const within = hexSlot + byte - load<usize>(blob + at);
      if (within >= length) continue;
      store<usize>(sample + (byte << 2), at + 8 + within, Sample.Hex * 4);
    }
  }
  at += 4;
  const meshIndex = NO_SLOT - 1 - load<i32>(layout, Layout.MeshSlot * 4);
  for (let index = 0; index <= meshIndex; index++) {
    store<usize>(sample, at, Sample.Mesh * 4);
    at += 4 + load<usize>(blob + at);
  }
  store<usize>(sample, at, Sample.MeshEnd * 4);
}

function addSample(layout: usize, entity: usize, zeros: i32): usize {
  const start = outputLength();
  writeBlob(layout, entity, 0);
  const size = outputLength() - start, blob = outputStart() + start;
  commit(blob);
  const sample = takeLasting(Sample.Blob * 4 + size);
  memory.copy(sample + Sample.Blob * 4, blob, size);
  const template = load<usize>(entity, Entity.Template * 4);
  const next = load<usize>(template, Template.Samples * 4);
  store<usize>(template, sample, Template.Samples * 4);
  store<usize>(sample, next, Sample.Next * 4);
  store<usize>(sample, layout, Sample.Layout * 4);
  store<i32>(sample, zeros, Sample.Zeros * 4);
  survey(sample, layout);
  return sample;
}

// @inline
function sampleFor(layout: usize, entity: usize): usize {
  const zeros = matches(entity + Entity.Hex * 4, 0) & 15;
  const template = load<usize>(entity, Entity.Template * 4);
  let sample = load<usize>(template, Template.Samples * 4);
  for (; sample != 0; sample = load<usize>(sample, Sample.Next * 4)) {
    const fits = load<usize>(sample, Sample.Layout * 4) == layout &&
      load<i32>(sample, Sample.Zeros * 4) == zeros;
    if (fits) return sample;
  }
  return addSample(layout, entity, zeros);
}

/** As `writeBlob`. */
// @inline
export function writePlacementBlob(layout: usize, entity: usize): void {
  const mesh = load<usize>(entity, Entity.Mesh * 4);
  const isCopy = load<i32>(entity, Entity.Hex * 4) != 0 &&
    load<usize>(entity, Entity.Own * 4) ==
      load<usize>(entity, Entity.OwnEnd * 4) &&
    load<i32>(layout, Layout.HexSlot * 4) > NO_SLOT &&
    (mesh == 0 || load<i32>(layout, Layout.MeshSlot * 4) < NO_SLOT);
  if (!isCopy) {
    writeBlob(layout, entity, mesh);
    return;
  }
  const sample = sampleFor(layout, entity), blob = sample + Sample.Blob * 4;
  const meshSize = mesh == 0 ? 0 : load<usize>(mesh - 4) << 2;
  let size = 4 + load<usize>(blob);
  const out = reserve(size + meshSize);
  if (mesh == 0) copyFarOver(out, blob, size);
  else {
    const before = load<usize>(sample, Sample.Mesh * 4);
    const after = load<usize>(sample, Sample.MeshEnd * 4);
    copyFarOver(out, blob, before);
    store<usize>(out + before, meshSize);
    copyFarOver(out + before + 4, mesh, meshSize);
    copyFarOver(out + before + 4 + meshSize, blob + after, size - after);
    size += before + 4 + meshSize - after;
    store<usize>(out, size - 4);
  }
  for (let byte: usize = 0; byte < 4; byte++) {
    const offset = load<usize>(sample + (byte << 2), Sample.Hex * 4);
    store<u8>(out + offset, load<u8>(entity + byte, Entity.Hex * 4));
  }
  commit(out + size);
}
