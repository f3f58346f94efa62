import { bytesOf } from "../core/core.ts";
import { type Digest, digestFrom, digestOf } from "../core/digest.ts";
import { InputError } from "../diagnostics/input_error.ts";
import { readSource, type SourceFile, statOf } from "../project/disk.ts";
import { numbersIn } from "./page.ts";
import { NO_STAMP, settledStampOf, type Stamp } from "./stamp.ts";

/** A source as it was when it was read. */
export type Sighting = [key: string, stamp: Stamp, digest: Digest];

const UNREADABLE: Digest = -1;
/** Equals no digest: the file changed while the bake ran. */
const UNSTEADY: Digest = -2;

/** Reads sources, and notes what they held. */
export class SourceReader {
  readonly #archiveStamps = new Map<string, Stamp>();

  /** @param limit The most bytes that a file may have. */
  constructor(private readonly limit?: number) {}

  stampOf({ location, member }: SourceFile): Stamp {
    let stamp = member && this.#archiveStamps.get(location);
    if (stamp !== undefined) return stamp;
    stamp = settledStampOf(statOf(location));
    if (member) this.#archiveStamps.set(location, stamp);
    return stamp;
  }

  /** @throws {InputError} If the file cannot be read. */
  read(key: string, file: SourceFile) {
    let stamp = file.member ? this.stampOf(file) : NO_STAMP;
    const bytes = readSource(
      file,
      this.limit,
      (info) => stamp = settledStampOf(info),
    );
    // Unpacking has just verified a member's own checksum.
    const crc = file.member?.crc;
    const digest = crc === undefined
      ? digestOf(bytes)
      : digestFrom(crc, bytes.length);
    return { bytes, sighting: [key, stamp, digest] as Sighting };
  }
}

/** Compares sources with what an earlier run saw, and keeps what this one sees. */
export class SourceLog {
  /** Whether `sightings` differ from those given, be it only in their stamps. */
  isDirty = false;
  readonly #reader: SourceReader;
  readonly #suspects?: Set<string>;
  readonly #before: Sighting[];
  readonly #stamps?: ArrayLike<Stamp>;
  /** In `#before`, by key. */
  readonly #places = new Map<string, number>();
  readonly #now = new Map<string, Sighting>();

  /**
   * @param options.suspects If given, the only locations that may have changed.
   * @param options.stamps If given, those that the files of `before` have now.
   */
  constructor(
    before: Sighting[],
    options: {
      suspects?: Set<string>;
      stamps?: ArrayLike<Stamp>;
      limit?: number;
    } = {},
  ) {
    this.#suspects = options.suspects;
    this.#reader = new SourceReader(options.limit);
    this.#before = before;
    this.#stamps = options.stamps;
    before.forEach((sighting, place) => this.#places.set(sighting[0], place));
  }

  get sightings(): Sighting[] {
    return [...this.#now.values()];
  }

  /**
   * Whether the source under `key` is another than before; `file` is absent if
   * there is none now.
   *
   * @param keep Is given the file's bytes, if they had to be read.
   */
  hasChanged(
    key: string,
    file?: SourceFile,
    keep?: (bytes: Uint8Array) => void,
  ): boolean {
    const place = this.#places.get(key);
    const before = place === undefined ? undefined : this.#before[place];
    if (file === undefined) return before !== undefined;
    let now = this.#now.get(key);
    if (now === undefined) {
      const isVouched = before && before[1] !== NO_STAMP &&
        before[1] === this.#stamps?.[place!];
      now = isVouched ? before : this.#look(key, file, before, keep);
      this.#now.set(key, now);
    }
    return now[2] !== before?.[2];
  }

  /** Whether a source that `hasChanged` was asked about still holds what it did then. */
  isSteady(key: string, file: SourceFile): boolean {
    const seen = this.#now.get(key)!;
    return this.#look(key, file, seen)[2] === seen[2];
  }

  /** What a source holds now, unless it cannot be read. */
  reread(file: SourceFile): Uint8Array | undefined {
    return this.#read(file.name, file)?.bytes;
  }

  /** Of a source that `hasChanged` was asked about. */
  digestOf(key: string): Digest | undefined {
    return this.#now.get(key)?.[2];
  }

  /** Keeps what some work read for itself. */
  add(sighting: Sighting): void {
    const [key, , digest] = sighting;
    const isSteady = (this.#now.get(key)?.[2] ?? digest) === digest;
    this.#now.set(key, isSteady ? sighting : [key, NO_STAMP, UNSTEADY]);
    this.isDirty = true;
  }

  #look(
    key: string,
    file: SourceFile,
    before?: Sighting,
    keep?: (bytes: Uint8Array) => void,
  ): Sighting {
    if (before && this.#suspects?.has(file.location) === false) return before;
    const isStamped = before !== undefined && before[1] !== NO_STAMP;
    if (isStamped && before[1] === this.#reader.stampOf(file)) return before;
    const read = this.#read(key, file);
    if (read) keep?.(read.bytes);
    const now = read?.sighting ?? [key, NO_STAMP, UNREADABLE];
    this.isDirty ||= now[1] !== before?.[1] || now[2] !== before[2];
    return now;
  }

  #read(key: string, file: SourceFile) {
    try {
      return this.#reader.read(key, file);
    } catch (error) {
      // Whatever needs the file will report it.
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }
}

/** The stamps and digests, as a page's blob. JSON is slow with such numbers. */
export function packSightings(sightings: Sighting[]): Uint8Array {
  const numbers = new Float64Array(sightings.length * 2);
  sightings.forEach((sighting, at) => {
    numbers[at * 2] = sighting[1];
    numbers[at * 2 + 1] = sighting[2];
  });
  return bytesOf(numbers);
}

export function unpackSightings(keys: string[], blob: Uint8Array): Sighting[] {
  const numbers = numbersIn(blob);
  return keys.map((key, at) => [key, numbers[at * 2], numbers[at * 2 + 1]]);
}
