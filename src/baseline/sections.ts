import { evenSpacing, type SectionFinder } from "./baseline.ts";

const HEADER = /^\s*\[/;
const NAMING_LINE = /^\s*\$(Id|Name)\s*=/;

/** @param read A file's text; empty if it cannot be had. */
export function sectionFinder(read: (file: string) => string): SectionFinder {
  // Diagnostics come file by file, so one file is kept at a time.
  let last: { file: string; sections: Section[] } | undefined;
  return ({ file, line }) => {
    if (line === undefined) return undefined;
    if (last?.file !== file) last = { file, sections: sectionsOf(read(file)) };
    const naming = last.sections[line - 1]?.naming;
    return naming && evenSpacing(naming);
  };
}

interface Section {
  naming?: string;
}

/** The section of each line. */
function sectionsOf(text: string): Section[] {
  let section: Section = {};
  return text.split("\n").map((line) => {
    if (HEADER.test(line)) section = {};
    else if (NAMING_LINE.test(line)) section.naming ??= line;
    return section;
  });
}
