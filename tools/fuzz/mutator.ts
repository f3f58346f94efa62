// Random changes to bytes, and to text by its lines and words.
import { Buffer } from "node:buffer";
import type { Mutate, Random, Target } from "./target.ts";

/** Enough to show quadratic time or deep recursion, and quick when linear. */
const LARGEST_INPUT = 200_000;
const WORD = /[\w$.]+|[^\w\s]/g;
// deno-fmt-ignore
const EDGES = [
  0, 1, 2, 3, 4, 6, 8, 16, 32, 64, 127, 128, 255, 256, 1024, 8192, 32767, 32768,
  65535, 65536, 2 ** 24, 2 ** 31 - 1, 2 ** 31, 2 ** 32 - 1, -1, -2, -129, -32769,
];
// deno-fmt-ignore
const ODD_WORDS = [
  ...EDGES.map(String), ..."\0\t\n\v\f\r \"#$'()*+,-./:;<=>?@[\\]{|}",
  "", '""', " \\\n", "\r\n", "+=", "/*", "*/", "//", "0x", "1e999", "1.5f", "nan",
  "9223372036854775808", "-9223372036854775809", "__proto__", "constructor",
  "\xef\xbb\xbf", "\xff\xfe", "\xc3", "\xd0\xaf", "\xc4\xb0", "\xc2\xa0",
  "\xe2\x80\xa8", "\xf0\x9f\x92\xa5", "\n<<<<<<< a\n", "\n=======\n", "\n>>>>>>> b\n",
];

/** Holds bytes as a character each, so that text and binary share their changes. */
export function mutatorOf(target: Target, random: Random): Mutate {
  const pick = <T>(choices: T[]) => choices[random(choices.length)];
  const seeds = target.seeds.map(({ bytes }) => charsOf(bytes));
  const known = (pattern: RegExp) => [
    ...new Set(seeds.flatMap((seed) => seed.match(pattern) ?? [])),
  ];
  const lines = known(/^.*\n/gm);
  const vocabularies = [known(WORD), ODD_WORDS, target.words ?? ODD_WORDS];
  const word = () => pick(pick(vocabularies)) ?? "";
  const span = () => 1 + random(2 << random(7));

  /** Replaces a stretch. Half are near an end, where headers and directories are. */
  const edit = (data: string, length: number, put: (old: string) => string) => {
    const near = random(Math.min(data.length, 96));
    const ends = target.isText ? [] : [near, near, data.length - near];
    const at = ends[random(6)] ?? random(data.length + 1);
    return data.slice(0, at) + put(data.slice(at, at + length)) +
      data.slice(at + length);
  };
  const editMatch = (
    data: string,
    pattern: RegExp,
    put: (old: string) => string,
  ) => {
    let left = random(data.match(pattern)?.length ?? 0);
    return data.replace(pattern, (old) => left-- === 0 ? put(old) : old);
  };
  const repeat = (piece: string) => {
    const size = random(25) === 0 ? LARGEST_INPUT : 2000;
    const length = 2 + random(size / (piece.length + 1));
    // Numbered copies are distinct keys, names and ids.
    return random(3) > 0 ? piece.repeat(length) : Array
      .from({ length }, (_, n) => piece.replace(/\w\b/, (end) => end + n))
      .join("");
  };
  const integer = (size: number) => {
    const field = Buffer.alloc(4);
    field.writeInt32LE(pick(EDGES) | 0);
    const bytes = field.subarray(0, size);
    return charsOf(random(2) ? bytes : bytes.reverse());
  };
  const changeByte = (data: string, change: (byte: number) => number) =>
    edit(
      data,
      1,
      (old) => String.fromCharCode(change(old.charCodeAt(0)) & 255),
    );

  const anywhere: ((data: string) => string)[] = [
    (data) => changeByte(data, (byte) => byte ^ 1 << random(8)),
    (data) => edit(data, span(), () => ""),
    (data) =>
      edit(data, random(4) ? span() : Infinity, (old) => old.slice(1, 2)),
    (data) => edit(data, span(), repeat),
    (data) => {
      const other = pick(seeds), at = random(other.length);
      return edit(data, random(2) * span(), () => other.slice(at, at + span()));
    },
  ];
  const inPlace: typeof anywhere = [
    (data) => changeByte(data, () => random(256)),
    (data) => changeByte(data, (byte) => byte + random(9) - 4),
    ...[1, 2, 4].map((size) => (data: string) =>
      edit(data, size, () => integer(size))
    ),
  ];
  const textual: typeof anywhere = [
    (data) => edit(data, 0, word),
    (data) => edit(data, 0, () => repeat(word() + pick(["", " ", word()]))),
    (data) => editMatch(data, WORD, word),
    (data) => editMatch(data, /\w+/g, (old) => `${old} ${word()}`),
    (data) => editMatch(data, /\w+/g, () => pick(data.match(/\w+/g)!)),
    (data) => editMatch(data, /\d+/g, () => String(pick(EDGES))),
    (data) => editMatch(data, /\d+/g, () => String(random(30))),
    (data) => editMatch(data, /^.*\n/gm, () => ""),
    (data) => editMatch(data, /^.*\n/gm, (old) => old + pick(lines)),
    (data) =>
      editMatch(data, /^(?:.*\n){1,5}/gm, random(4) ? (s) => s + s : repeat),
  ];
  const fitting = target.isText ? textual : inPlace;

  return (bytes) => {
    let data = charsOf(bytes);
    let left = 1 << random(3);
    do {
      data = pick(random(5) === 0 ? anywhere : fitting)(data);
    } while (--left > 0 && data.length < LARGEST_INPUT / 10);
    return new Uint8Array(Buffer.from(data, "latin1"));
  };
}

function charsOf(bytes: Uint8Array): string {
  return Buffer.from(bytes).toString("latin1");
}
