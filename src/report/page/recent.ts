/** A cache that forgets what was used longest ago. */
export class Recent<Key, Value> {
  readonly #values = new Map<Key, Value>();

  constructor(private readonly capacity: number) {}

  peek(key: Key): Value | undefined {
    return this.#values.get(key);
  }

  get(key: Key, make: () => Value): Value {
    const value = this.#values.get(key) ?? make();
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > this.capacity) {
      this.#values.delete(this.#values.keys().next().value!);
    }
    return value;
  }
}
