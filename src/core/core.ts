import { instantiateSync } from "npm:@assemblyscript/loader@0.28.20";
import { newBytes } from "./transient.ts";
import { type Kernels, WASM_BASE64 } from "./wasm.ts";

/** Kernels may read and write this far past the end of any block. */
const SLACK = 320;
const PAGE = 1 << 16;
/** Addresses stay below 2 GiB, so that they are the same signed or unsigned. */
const MAX_PAGES = (1 << 15) - 1;
/** V8 counts untouched pages too, and collects garbage in full every 64 MB. */
const FIRST_PAGES = 32, GROWTH = 1.125;

let compiled: WebAssembly.Module | undefined;

/**
 * An instance of the WASM core, and the one owner of its memory.
 *
 * Any allocation, a kernel's included, may move the memory: read `bytes`,
 * `words` and `view` afresh after one, and keep addresses, not subarrays.
 */
export class Core {
  readonly kernels: Kernels;
  bytes!: Uint8Array<ArrayBuffer>;
  words!: Int32Array<ArrayBuffer>;
  view!: DataView;
  readonly #memory: WebAssembly.Memory;
  #top: number;

  constructor() {
    compiled ??= new WebAssembly.Module(decodeBase64(WASM_BASE64));
    const host = { allocate: (size: number) => this.allocate(size) };
    const { instance } = instantiateSync(compiled, { host });
    this.kernels = instance.exports as Kernels;
    this.#memory = instance.exports.memory as WebAssembly.Memory;
    this.#top = this.kernels.heapBase();
    this.#growTo(FIRST_PAGES * PAGE);
  }

  /** The address of `size` bytes, aligned to 16, whose contents are undefined. */
  allocate(size: number, slack = SLACK): number {
    const address = (this.#top + 15) & ~15;
    const top = address + size + slack;
    if (top + SLACK > this.bytes.length) this.#growTo(top + SLACK);
    this.#top = top;
    return address;
  }

  /** Copies `data` in for kernels to read, and returns its address. */
  store(data: Uint8Array): number {
    const address = this.allocate(data.length, 0);
    this.bytes.set(data, address);
    return address;
  }

  /** A copy of a range, which outlasts the scope that it was allocated in. */
  copyOut(address: number, size: number): Uint8Array {
    const copy = newBytes(size);
    copy.set(this.bytes.subarray(address, address + size));
    return copy;
  }

  /** As `copyOut`, of `count` words. */
  copyWords(address: number, count: number): Int32Array {
    const { buffer, byteOffset } = this.copyOut(address, count * 4);
    return new Int32Array(buffer, byteOffset, count);
  }

  /** Runs `work`, then frees what it allocated. The bytes last until reused. */
  scoped<T>(work: () => T): T {
    const top = this.#top;
    try {
      return work();
    } finally {
      this.#top = top;
    }
  }

  #growTo(size: number): void {
    const needed = Math.ceil(size / PAGE);
    if (needed > MAX_PAGES) {
      throw new RangeError("Cannot hold more than 2 GiB in the WASM core");
    }
    const held = this.#memory.buffer.byteLength / PAGE;
    this.#memory.grow(Math.min(MAX_PAGES, Math.ceil(needed * GROWTH)) - held);
    const buffer = this.#memory.buffer as ArrayBuffer;
    this.bytes = new Uint8Array(buffer);
    this.words = new Int32Array(buffer);
    this.view = new DataView(buffer);
  }
}

function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

let scratch: Core | undefined;

/**
 * Runs `work` in this thread's shared core, and frees what it allocated. It may
 * move the memory under a view that a caller holds.
 */
export function withScratch<T>(work: (core: Core) => T): T {
  const core = scratch ??= new Core();
  return core.scoped(() => work(core));
}

let aside: Core | undefined;

/**
 * As `withScratch`, in a core that nothing keeps a view of, so that it is safe to call
 * from anywhere. `work` must return no view, nor call what may come here again.
 */
export function withCoreAside<T>(work: (core: Core) => T): T {
  const core = aside ??= new Core();
  return core.scoped(() => work(core));
}

/** The bytes of any typed array, for `Core.store`. */
export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}
