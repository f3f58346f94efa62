// The parts that prototype packs and maps share: string tables and blobs.
import { Layout, NO_SLOT, Reach } from "../../assembly/protocol/entities.ts";
import { bytesOf, type Core } from "../core/core.ts";
import type { Symbols } from "../core/symbols.ts";
import { layOut } from "../schema/layout.ts";
import type { EntityType, Side } from "../schema/schema.ts";
import { type Entities, EntityTable } from "./entity_table.ts";

/** Writes files one after another into a buffer of the symbols' core. */
export class EntityWriter {
  readonly core: Core;
  /** What the files are written from. */
  readonly table: EntityTable;
  readonly #layouts = new Map<string, number>();

  constructor(readonly symbols: Symbols) {
    this.core = symbols.core;
    this.table = new EntityTable(this.core);
  }

  /** Runs each of `parts`; gives what each wrote, valid until the next call. */
  files(parts: (() => void)[]): Uint8Array[] {
    const { kernels } = this.core;
    kernels.clearOutput();
    const ends = parts.map((write) => (write(), kernels.outputLength()));
    const start = kernels.outputStart();
    return ends.map((end, index) =>
      this.core.bytes.subarray(start + (ends[index - 1] ?? 0), start + end)
    );
  }

  u32(value: number): void {
    this.core.kernels.writeWord(value);
  }

  /** After its length in 2 bytes. */
  name(text: string): void {
    this.core.kernels.writeText(this.symbols.of(text), 2);
  }

  /** Notes, for the next table, the strings that `side` has of these entities. */
  listStrings(side: Side, { type, start, end }: Entities): void {
    const reach = side === "client" ? Reach.Strings : Reach.Nothing;
    this.core.kernels.listStrings(
      this.#layoutOf(type, side),
      start,
      end,
      reach,
    );
  }

  stringTable(order: "hash" | "text"): void {
    this.core.kernels.writeStringTable(order === "text");
  }

  prototypes(side: Side, { type, start, end }: Entities): void {
    this.core.kernels.writePrototypes(this.#layoutOf(type, side), start, end);
  }

  /** After their count. */
  placements(side: Side, { type, start, end }: Entities): void {
    const reach = side === "client" ? Reach.Record : Reach.Nothing;
    const layout = this.#layoutOf(type, side);
    this.core.kernels.writePlacements(layout, start, end, reach);
  }

  #layoutOf(type: EntityType, side: Side): number {
    const key = `${type.name} ${side}`;
    let layout = this.#layouts.get(key);
    if (layout === undefined) {
      this.#layouts.set(key, layout = this.#storeLayout(type, side));
    }
    return layout;
  }

  #storeLayout(type: EntityType, side: Side): number {
    const { plainSize, offsets, complex } = layOut(type, side);
    const words = new Int32Array(Layout.Slots + type.properties.size + 1);
    words[Layout.PlainSize] = plainSize;
    words[Layout.ComplexCount] = complex.length;
    words[Layout.Workspace] = this.core.allocate(
      plainSize + complex.length * 9 + 32,
    );
    const slots = words.subarray(Layout.Slots).fill(NO_SLOT);
    for (const [id, offset] of offsets) slots[id] = offset;
    complex.forEach((id, index) => slots[id] = NO_SLOT - 1 - index);
    const slotOf = (name: string) => {
      const property = type.properties.get(name);
      return property ? slots[property.id] : NO_SLOT;
    };
    words[Layout.HexSlot] = slotOf("Hex");
    words[Layout.MeshSlot] = slotOf("MultihexMesh");
    return this.core.store(bytesOf(words));
  }
}
