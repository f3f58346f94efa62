import { Zip, ZipDeflate, zipSync } from "fflate";
import assert from "node:assert/strict";
import { crc32, deflateRawSync } from "node:zlib";
import { InputError } from "../../src/diagnostics/input_error.ts";
import {
  keepArchiveOpen,
  listArchive,
  unpackMember,
} from "../../src/project/archives/archive.ts";
import { CASES } from "../support/cases.ts";
import { folderWith } from "../support/projects.ts";
import { assertRefused, attempt, damagedCopiesOf } from "./support.ts";
import {
  bigU16,
  bigU32,
  join,
  times,
  u16,
  u32,
  zeros,
} from "./writers/fields.ts";

/** Each member's contents, a character for each byte. */
function unpackAll(location: string): Record<string, string> {
  return Object.fromEntries(
    listArchive(location).members.map(([path, member]) => [
      path,
      String.fromCharCode(...unpackMember(location, member)),
    ]),
  );
}

function contentsOf(name: string, bytes: Uint8Array): Record<string, string> {
  using folder = folderWith({ [name]: bytes });
  return unpackAll(folder.at(name));
}

const u64 = (...values: number[]) => join(values.map((value) => u32(value, 0)));

/** A ZIP64 whose entries, one for each name, all have the same data. */
function wideZip(names: string[], data: Uint8Array, size = data.length) {
  const packed = deflateRawSync(data);
  const local = join("PK\x03\x04", zeros(26), packed);
  const directory = join(names.map((name) =>
    join(
      join("PK\x01\x02", u16(45, 45, 0, 8, 0, 0), u32(crc32(data), -1, -1)),
      join(u16(name.length, 34, 0, 0, 0), u32(0, -1), name),
      join(u16(0xcafe, 2, 0), u16(1, 24), u64(size, packed.length, 0)),
    )
  ));
  return join(
    join(local, directory, "PK\x06\x06", u64(44), zeros(12)),
    u64(names.length, names.length, directory.length, local.length),
    join("PK\x06\x07", u32(0), u64(local.length + directory.length), u32(1)),
    join("PK\x05\x06", u16(0, 0, -1, -1), u32(-1, -1), u16(0)),
  );
}

function fallout1Dat(size: number, packed: Uint8Array): Uint8Array {
  const directory = join(
    bigU32(1, 0, 0, 0),
    "\x01.",
    bigU32(1, 0, 0, 0),
    "\x01a",
  );
  return join(directory, bigU32(0x40, 52, size, packed.length), packed);
}

Deno.test("a ZIP64 is read", () => {
  assert.deepEqual(contentsOf("x.zip", wideZip(["a"], join("text"))), {
    a: "text",
  });
});

Deno.test("a streamed ZIP, with its sizes after each member, is read", () => {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const name of ["a", "b"]) {
    const member = new ZipDeflate(name);
    zip.add(member);
    member.push(join(name.repeat(3)), true);
  }
  zip.end();
  assert.ok(pieces[0][6] & 8, "The sample has no data descriptor");
  assert.deepEqual(contentsOf("x.bos", join(pieces)), { a: "aaa", b: "bbb" });
});

Deno.test("a ZIP is read after a program, and before a comment", () => {
  const zip = zipSync({ a: [join("text"), { level: 0 }] });
  const bytes = join("MZ stub", zip.subarray(0, -2), u16(5), "Hello");
  assert.deepEqual(contentsOf("x.zip", bytes), { a: "text" });
});

Deno.test("a ZIP's names are UTF-8 where they can be, else code page 437", () => {
  const marked = zipSync({ "арт/стена.png": zeros(0) });
  assert.deepEqual(Object.keys(contentsOf("x.zip", marked)), ["арт/стена.png"]);
  const unmarked = wideZip(["\xd0\xaf", "caf\x82", "caf\x8a"], zeros(0));
  assert.deepEqual(Object.keys(contentsOf("x.zip", unmarked)), [
    "Я",
    "café",
    "cafè",
  ]);
});

Deno.test("an archive bomb is refused before it is unpacked", () => {
  const unpack = (bytes: Uint8Array) => () => contentsOf("x.zip", bytes);
  const data = zeros(1 << 20), names = times(1000, String);
  assertRefused(
    unpack(wideZip(["a"], data, 2 ** 31)),
    "limit",
    /2147483648 bytes/,
  );
  assertRefused(unpack(wideZip(names, data)), "limit", /unpacked archive/);
  assert.throws(
    unpack(wideZip(["a"], data, 9)),
    /more data than its header says/,
  );
});

Deno.test("a Fallout 1 match may overlap itself, or reach the ring's spaces", () => {
  // Two literals, 5 bytes from where the first went, then 3 from before it.
  const block = join(bigU16(7), [0b0011], "ab", [0xee, 0xf2], [0x00, 0x00]);
  const bytes = fallout1Dat(20, join(block, block));
  assert.deepEqual(contentsOf("x.dat", bytes), { a: "abababa   ".repeat(2) });
});

Deno.test("a Fallout 1 plain block is read however its length is marked", () => {
  const blocks = join(
    bigU16(0x8002),
    "ab",
    bigU16(-3),
    "cde",
    bigU16(2),
    "\x01f",
  );
  assert.deepEqual(contentsOf("x.dat", fallout1Dat(6, blocks)), {
    a: "abcdef",
  });
});

for (
  const [name, bytes] of [
    ["wide.zip", wideZip(["a"], join("text"))] as const,
    ...[
      "zip/extra.zip",
      "dat2/extra.dat",
      "dat1-fallout/extra.dat",
      "dat1-arcanum/extra.dat",
    ]
      .map((path) => {
        const location = `${CASES}/sprites/archive-${
          path.replace("/", "/Packs/")
        }`;
        return [path.replace("/", "-"), Deno.readFileSync(location)] as const;
      }),
  ]
) {
  Deno.test(`a damaged ${name} gives members or an error`, () => {
    using folder = folderWith();
    const unpack = (bytes: Uint8Array) => {
      Deno.writeFileSync(folder.at(name), bytes);
      return attempt(() => unpackAll(folder.at(name)));
    };
    const whole = unpack(bytes);
    assert.ok(!(whole instanceof InputError));
    for (const damaged of damagedCopiesOf(bytes)) {
      const result = unpack(damaged);
      if (damaged.length < bytes.length) {
        assert.ok(result instanceof InputError);
      }
    }
    assert.deepEqual(unpack(bytes), whole);
  });
}

Deno.test("members read ahead are whole in any order, whatever their size", () => {
  const sizes = [10, 70_000, 0, 65_536, 30_000, 40_000, 5];
  const files = Object.fromEntries(sizes.map((length, file) => [
    `é${file}`,
    Uint8Array.from({ length }, (_, at) => at % 251 + file),
  ]));
  using folder = folderWith({ "a.zip": zipSync(files, { level: 0 }) });
  const location = folder.at("a.zip"), { members } = listArchive(location);
  const close = keepArchiveOpen();
  const read = [...members, ...members.toReversed()]
    .map(([path, member]) => [path, unpackMember(location, member)] as const);
  close();
  assert.equal(read.length, sizes.length * 2);
  for (const [path, bytes] of read) assert.deepEqual(bytes, files[path]);
});
