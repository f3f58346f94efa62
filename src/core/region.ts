import type { Core } from "./core.ts";

/** A block of a core that is used again and again, and moves when it must grow. */
export class Region {
  address = 0;
  #capacity = -1;

  constructor(readonly core: Core) {}

  /** Makes room for `size` bytes, keeping the first `kept`; returns the address. */
  reserve(size: number, kept = 0): number {
    if (size > this.#capacity) {
      const old = this.address;
      this.#capacity = Math.max(size, this.#capacity * 2, 1 << 16);
      this.address = this.core.allocate(this.#capacity);
      this.core.bytes.copyWithin(this.address, old, old + kept);
    }
    return this.address;
  }

  /** Replaces the contents with `data`; returns the address. */
  hold(data: Uint8Array): number {
    const address = this.reserve(data.length);
    this.core.bytes.set(data, address);
    return address;
  }
}
