import { bytesOf, type Core } from "./core.ts";

/** A block of a core that is used again and again, and moves when it must grow. */
export class Region {
  address = 0;
  #capacity = -1;

  constructor(readonly core: Core) {}

  /** Makes room for `size` bytes, which may lose the contents; returns the address. */
  reserve(size: number): number {
    if (size > this.#capacity) {
      this.#capacity = Math.max(size, this.#capacity * 2, 1 << 16);
      this.address = this.core.allocate(this.#capacity);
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

/** A copy in a core of whichever array, never changed, was last asked about. */
export class Mirror {
  readonly #region: Region;
  #held?: Int32Array;

  constructor(core: Core) {
    this.#region = new Region(core);
  }

  addressOf(array: Int32Array): number {
    if (array !== this.#held) this.#region.hold(bytesOf(this.#held = array));
    return this.#region.address;
  }
}
