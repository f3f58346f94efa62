import type { Prototype } from "./prototype.ts";

/** A number for each of one catalog's prototypes. Far faster than a `Map` of them. */
export class NumberByPrototype {
  #numbers = new Int32Array(1024);

  /** 0 until it is set. */
  get({ serial }: Prototype): number {
    return serial < this.#numbers.length ? this.#numbers[serial] : 0;
  }

  set({ serial }: Prototype, number: number): void {
    if (serial >= this.#numbers.length) {
      const larger = new Int32Array(serial * 2);
      larger.set(this.#numbers);
      this.#numbers = larger;
    }
    this.#numbers[serial] = number;
  }
}
