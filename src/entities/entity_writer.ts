// The parts that prototype packs and maps share: string tables and blobs.
import { Layout, NO_SLOT, PATCH_WORDS } from "../../assembly/protocol/blob.ts";
import { Column } from "../../assembly/protocol/symbols.ts";
import { bytesOf, type Core } from "../core/core.ts";
import { Region } from "../core/region.ts";
import type { Symbols } from "../core/symbols.ts";
import { layOut } from "../schema/layout.ts";
import { type EntityType, isStoredOn, type Side } from "../schema/schema.ts";
import type { Setting, Value } from "./setting.ts";

/** A list of property values, as the blob kernel reads it. */
export interface Patches {
  address: number;
  count: number;
  /** Of all the values together. */
  size: number;
}

/** A type's layout for one side, as the blob kernel reads it. */
export interface BlobLayout {
  address: number;
  /** The most that a blob takes beyond the sizes of its patches. */
  overhead: number;
}

export const NO_PATCHES: Patches = { address: 0, count: 0, size: 0 };

/** Adds the strings that `side` lists for these settings. */
export function listStrings(
  side: Side,
  settings: Setting[],
  into: Set<number>,
): void {
  for (const { property, value: { strings } } of settings) {
    if (strings.length === 0 || !isStoredOn(side, property)) continue;
    for (const symbol of strings) into.add(symbol);
  }
}

/** Writes files one after another into a buffer of the symbols' core. */
export class EntityWriter {
  readonly core: Core;
  #length = 0;
  readonly #output: Region;
  readonly #layouts = new Map<string, BlobLayout>();
  readonly #addresses = new Map<Value, number>();
  readonly #kept = new Map<Setting[], Patches>();

  constructor(readonly symbols: Symbols) {
    this.core = symbols.core;
    this.#output = new Region(this.core);
  }

  /** Runs each of `parts`; gives what each wrote, valid until the next call. */
  files(parts: (() => void)[]): Uint8Array[] {
    this.#length = 0;
    const ends = parts.map((write) => (write(), this.#length));
    const { address } = this.#output;
    return ends.map((end, index) =>
      this.core.bytes.subarray(address + (ends[index - 1] ?? 0), address + end)
    );
  }

  u32(value: number): void {
    const at = this.#extend(4);
    this.core.view.setInt32(at, value, true);
  }

  u64(low: number, high: number): void {
    const at = this.#extend(8), { view } = this.core;
    view.setInt32(at, low, true);
    view.setInt32(at + 4, high, true);
  }

  /** A symbol's bytes, after their length in 2 or 4 bytes. */
  text(symbol: number, lengthSize: 2 | 4): void {
    const row = this.symbols.row(symbol);
    const start = this.core.words[row + Column.Text];
    const length = this.core.words[row + Column.Length];
    const at = this.#extend(lengthSize + length);
    this.core.view.setUint32(at, length, true);
    this.core.bytes.copyWithin(at + lengthSize, start, start + length);
  }

  stringTable(strings: number[]): void {
    this.u32(strings.length);
    for (const symbol of strings) this.text(symbol, 4);
  }

  /** A blob of `inherited` overlaid with `own`, after its size. */
  blob(layout: BlobLayout, inherited: Patches, own: Patches): void {
    const most = layout.overhead + inherited.size + own.size;
    const start = this.#extend(most);
    const end = this.core.kernels.writeBlob(
      layout.address,
      inherited.address,
      inherited.count,
      own.address,
      own.count,
      start,
    );
    this.#length -= start + most - end;
  }

  layoutOf(type: EntityType, side: Side): BlobLayout {
    const key = `${type.name} ${side}`;
    let layout = this.#layouts.get(key);
    if (layout === undefined) {
      this.#layouts.set(key, layout = this.#storeLayout(type, side));
    }
    return layout;
  }

  /** The patches of a list that is used often, such as a prototype's. */
  patchesOf(settings: Setting[]): Patches {
    let patches = this.#kept.get(settings);
    if (patches === undefined) {
      patches = this.newPatches(settings.length);
      for (const setting of settings) this.addSetting(patches, setting);
      this.#kept.set(settings, patches);
    }
    return patches;
  }

  newPatches(capacity: number): Patches {
    const address = this.core.allocate(capacity * PATCH_WORDS * 4, 0);
    return { address, count: 0, size: 0 };
  }

  addSetting(patches: Patches, { property, value }: Setting): void {
    let address = this.#addresses.get(value);
    if (address === undefined) {
      this.#addresses.set(value, address = this.core.store(value.bytes));
    }
    this.addPatch(patches, property.id, address, value.bytes.length);
  }

  addPatch(patches: Patches, id: number, address: number, size: number): void {
    const at = (patches.address >> 2) + patches.count++ * PATCH_WORDS;
    const { words } = this.core;
    words[at] = id;
    words[at + 1] = address;
    words[at + 2] = size;
    patches.size += size;
  }

  #storeLayout(type: EntityType, side: Side): BlobLayout {
    const { plainSize, offsets, complex } = layOut(type, side);
    const words = new Int32Array(Layout.Slots + type.properties.size + 1);
    words[Layout.PlainSize] = plainSize;
    words[Layout.ComplexCount] = complex.length;
    words[Layout.Workspace] = this.core.allocate(
      plainSize + 16 + complex.length * 8,
    );
    const slots = words.subarray(Layout.Slots).fill(NO_SLOT);
    for (const [id, offset] of offsets) slots[id] = offset;
    complex.forEach((id, index) => slots[id] = NO_SLOT - 1 - index);
    const overhead = 32 + plainSize * 3 + complex.length * 4;
    return { address: this.core.store(bytesOf(words)), overhead };
  }

  #extend(size: number): number {
    const start = this.#length;
    return this.#output.reserve(this.#length += size, start) + start;
  }
}
