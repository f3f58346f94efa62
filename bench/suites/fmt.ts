// `fmt --check` and `migrate` on every map of the project.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { listFolder } from "../../src/project/disk.ts";
import { extensionOf } from "../../src/syntax/paths.ts";
import {
  type BenchContext,
  fobake,
  type Row,
  timeProcess,
} from "../measure.ts";

/** A character for each byte, so that any text survives. */
const RAW = "latin1";

export default function* (
  { project, scratch, runs }: BenchContext,
): Iterable<Row> {
  const copy = join(scratch, "project");
  cpSync(project, copy, { recursive: true });
  const maps = listFolder(copy, copy)
    .filter(({ name }) =>
      extensionOf(name) === "fomap" && !name.startsWith("Engine/")
    )
    .map(({ location }) => ({ location, text: readFileSync(location, RAW) }));
  const megabytes = maps.reduce((sum, { text }) => sum + text.length, 0) / 1e6;
  const work: Row["work"] = [[megabytes, "MB"]];
  const rewrite = (change: (text: string) => string) => {
    for (const { location, text } of maps) {
      writeFileSync(location, change(text), RAW);
    }
  };
  const check = (path: string, codes: number[]) =>
    timeProcess(runs, fobake("fmt", "--check", path), { codes });
  const target = "under 2 s";

  yield {
    name: "fmt --check, as the maps are",
    ...check(copy, [0, 1]),
    work,
    target,
  };
  const restore = () => rewrite((text) => text);
  yield {
    name: "fmt",
    ...timeProcess(runs, fobake("fmt", copy), { prepare: restore }),
    work,
  };
  yield {
    name: "fmt --check, once formatted",
    ...check(copy, [0]),
    work,
    target,
  };

  const largest = maps.reduce((a, b) => b.text.length > a.text.length ? b : a);
  const [anchor, ...sections] = largest.text.split(/^(?=\[\$Name\/)/m);
  const reversed = sections.reverse().map((section) =>
    `${section.trimEnd()}\n\n`
  );
  writeFileSync(largest.location, anchor + reversed.join(""), RAW);
  yield {
    name: "fmt --check, the largest map reversed",
    ...check(largest.location, [1]),
  };

  const flatten = () => rewrite((text) => text.replaceAll("[$Name/", "["));
  const migrate = fobake("migrate", ...maps.map(({ location }) => location));
  yield {
    name: "migrate",
    ...timeProcess(runs, migrate, { prepare: flatten }),
    work,
  };
}
