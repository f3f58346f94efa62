// The config grammar read the plain way, to hold the scanner against.

export type Section = [name: string, entries: Record<string, string>];

const trim = (text: string) => text.replace(/^[ \t\r]+|[ \t\r]+$/g, "");
const trimAll = (text: string) => text.replace(/^[ \t-\r]+|[ \t-\r]+$/g, "");
/** All up to the first `#` that is neither quoted nor escaped. */
const CONTENT = /^(?:\\[^]?|"(?:\\[^]?|[^"\\])*"?|[^"\\#])*/;

function joinedLines(text: string): string[] {
  const lines = [];
  let open = "";
  for (const piece of text.split("\n")) {
    const line = open + trim(piece);
    open = /[ \t]\\$/.test(line) ? `${trim(line.slice(0, -1))} ` : "";
    if (open === "") lines.push(line);
  }
  return lines;
}

/**
 * The sections in order, the nameless one first. `undefined` if a header is broken:
 * the engine skips that line, where fobake reports it and opens a section.
 */
export function readPlainly(text: string): Section[] | undefined {
  const sections: Section[] = [["", {}]];
  for (const line of joinedLines(text)) {
    if (line.startsWith("[")) {
      const name = trim(/^\[([^\]]*)\]/.exec(line)?.[1] ?? "");
      if (name === "") return undefined;
      sections.push([name, {}]);
      continue;
    }
    const entry = /^([^=]*?)(\+?)=([^]*)$/.exec(CONTENT.exec(line)![0]);
    const key = trimAll(entry?.[1] ?? "");
    if (!entry || key === "") continue;
    const [, entries] = sections.at(-1)!, value = trimAll(entry[3]);
    if (entry[2] === "" || !(key in entries)) entries[key] = value;
    else if (value !== "") entries[key] += ` ${value}`;
  }
  return sections;
}
