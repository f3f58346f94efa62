// What `fobake ids` prints.
import { harmless, type Paint } from "../diagnostics/formats/terminal.ts";
import { placeOf } from "../diagnostics/formats/text.ts";
import { count, list } from "../diagnostics/wording.ts";
import type { IdListing, ListIdsOptions } from "./list_ids.ts";
import type { ListedClass, ListedProject } from "./listing.ts";
import { showName } from "./write_ids.ts";

/** Longer names push their marks to the right, and leave the others' alone. */
const WIDEST_ALIGNED = 40;

export function renderListing(
  { projects, diagnostics }: IdListing,
  paint: Paint,
  { unused }: ListIdsOptions = {},
): string {
  const noun = unused ? "unused id" : "id";
  const blocks = projects.flatMap((project) => [
    ...renderHeading(project, paint),
    ...project.classes.map((one) => renderClass(one, noun, paint)),
  ]);
  const total = projects.flatMap(({ classes }) => classes)
    .reduce((sum, { ids }) => sum + ids.length, 0);
  if (diagnostics.length === 0) {
    return [...blocks, count(total, noun)].join("\n\n");
  }
  const [first] = diagnostics;
  const errors = count(diagnostics.length, "error");
  const warning =
    `The lists may be incomplete: ${errors}, which fobake check shows`;
  const example = `${placeOf(first)}: ${harmless(first.message)}`;
  return [
    ...blocks,
    `${count(total, noun)}\n${paint("red", warning)}\n${example}`,
  ].join("\n\n");
}

function renderHeading(
  { file, missingOverlays }: ListedProject,
  paint: Paint,
): string[] {
  if (file === undefined) return [];
  const heading = paint("bold", `Project ${harmless(file)}`);
  if (missingOverlays.length === 0) return [heading];
  return [
    `${heading}\n  Absent, and left out: ${harmless(list(missingOverlays))}`,
  ];
}

function renderClass(
  { name, mode, files, ids }: ListedClass,
  noun: string,
  paint: Paint,
): string {
  const marks = new Map(files.map(({ file }, at) => [file, `[${at + 1}]`]));
  const shown = ids.map(({ name }) => harmless(showName(name)));
  const widest = shown.reduce((most, { length }) => Math.max(most, length), 0);
  const width = Math.min(widest, WIDEST_ALIGNED);
  const title = paint("bold", name) + (mode ? ` (${mode})` : "");
  return [
    `${title}: ${count(ids.length, noun)}`,
    ...files.map(({ file, isCompilerDependency }) => {
      const article = isCompilerDependency ? "a" : "not a";
      const kind = paint("dim", `(${article} compiler dependency)`);
      return `  ${marks.get(file)} ${harmless(file)} ${kind}`;
    }),
    ...ids.map(({ files }, at) => {
      const origins = files.map((file) => marks.get(file)).join(" ");
      return `    ${shown[at].padEnd(width)}  ${origins}`;
    }),
  ].join("\n");
}
