// Gives the bytes of a blob their meaning, which takes the game's schema.
import { InputError, malformed } from "../diagnostics/input_error.ts";
import { layOut, type PropertyLayout } from "../schema/layout.ts";
import type { EntityType, Property, Side } from "../schema/schema.ts";
import { type NameOfHash, valueToText } from "../schema/value_decoder.ts";
import { ByteReader } from "../syntax/byte_reader.ts";
import { scanBlob } from "./blob.ts";

export interface BakedValue {
  property: Property;
  bytes: Uint8Array;
  /** As the mapper would write it. */
  text: string;
}

/** Reads the blobs of one type for one side. */
export class PropertyReader {
  readonly #layout: PropertyLayout;
  readonly #properties: Property[];

  constructor(private readonly type: EntityType, private readonly side: Side) {
    this.#layout = layOut(type, side);
    this.#properties = [...type.properties.values()];
  }

  /**
   * The properties that are neither zero nor empty, in id order.
   *
   * @throws {InputError} If the blob was written for another layout, or some
   * bytes are no value of their type.
   */
  read(blob: Uint8Array, nameOfHash: NameOfHash): BakedValue[] {
    return Array.from(this.#bytesByProperty(blob), ([property, bytes]) => {
      try {
        const text = valueToText(property, bytes, nameOfHash);
        return { property, bytes, text };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const { name, typeName } = property;
        throw malformed(`The bytes of ${name} are not a valid ${typeName}`);
      }
    });
  }

  #bytesByProperty(blob: Uint8Array): Map<Property, Uint8Array> {
    this.#requireLayout(blob);
    const { plainSize, offsets, complex } = this.#layout;
    const plain = new Uint8Array(plainSize);
    const complexById = new Map<number, Uint8Array>();
    scanBlob(new ByteReader(blob), {
      run: (start, bytes) => plain.set(bytes, start),
      complex: (index, bytes) => complexById.set(complex[index], bytes),
    });

    const values = new Map<Property, Uint8Array>();
    for (const property of this.#properties) {
      const offset = offsets.get(property.id);
      const bytes = offset === undefined
        ? complexById.get(property.id)
        : unlessZero(plain, offset, offset + property.base.size);
      if (bytes) values.set(property, bytes);
    }
    return values;
  }

  #requireLayout(blob: Uint8Array): void {
    const { plainSize, complexCount } = scanBlob(new ByteReader(blob));
    const { plainSize: dueSize, complex: { length: dueCount } } = this.#layout;
    if (plainSize === dueSize && complexCount === dueCount) return;
    throw malformed(
      `The ${this.type.name} properties were baked for another schema: ${plainSize} plain bytes and ${complexCount} other values, where the ${this.side} has ${dueSize} and ${dueCount}`,
    );
  }
}

function unlessZero(
  bytes: Uint8Array,
  start: number,
  end: number,
): Uint8Array | undefined {
  for (let at = start; at < end; at++) {
    if (bytes[at] !== 0) return bytes.subarray(start, end);
  }
  return undefined;
}
