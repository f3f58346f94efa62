const CONTEXT_LINES = 3;

/** Whole lines that both texts have, then those that only one of them has. */
export interface Step {
  same: string[];
  removed: string[];
  added: string[];
}

export function splitAfter(text: string, ending: RegExp): string[] {
  const parts = [];
  let start = 0;
  while (ending.test(text)) {
    parts.push(text.slice(start, start = ending.lastIndex));
  }
  if (start < text.length) parts.push(text.slice(start));
  return parts;
}

export function linesOf(parts: string[]): string[] {
  return splitAfter(parts.join(""), /\n/g);
}

/** @param steps Whose removed and added parts are single lines. */
export function hunksOf(steps: Step[]): string {
  const hunks: string[] = [];
  /** The open hunk's lines, each with its sign. */
  let lines: string[] = [];
  /** Lines passed in the old and the new text, and where the hunk began. */
  let oldLine = 0, newLine = 0, oldStart = 0, newStart = 0;
  const add = (sign: " " | "-" | "+", added: string[]) => {
    for (const line of added) lines.push(sign + line);
    if (sign !== "+") oldLine += added.length;
    if (sign !== "-") newLine += added.length;
  };
  const close = (context: string) => {
    if (lines.length === 0) return 0;
    const last = firstLines(context, CONTEXT_LINES);
    add(" ", last);
    const ranges = `-${range(oldStart, oldLine)} +${range(newStart, newLine)}`;
    hunks.push(`@@ ${ranges} @@\n${lines.map(withEnding).join("")}`);
    lines = [];
    return last.length;
  };

  let same = "";
  for (const step of steps) {
    same += step.same.join("");
    if (step.removed.length + step.added.length === 0) continue;
    const count = countLines(same);
    if (lines.length > 0 && count <= CONTEXT_LINES * 2) {
      add(" ", linesOf([same]));
    } else {
      const first = lastLines(same, CONTEXT_LINES);
      const skipped = count - close(same) - first.length;
      oldStart = oldLine += skipped, newStart = newLine += skipped;
      add(" ", first);
    }
    add("-", step.removed);
    add("+", step.added);
    same = "";
  }
  close(same);
  return hunks.join("");
}

function range(start: number, end: number): string {
  return `${end > start ? start + 1 : start},${end - start}`;
}

function withEnding(line: string): string {
  return line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`;
}

function countLines(text: string): number {
  let count = 0;
  for (let at = -1; (at = text.indexOf("\n", at + 1)) >= 0;) count++;
  return count;
}

function firstLines(text: string, count: number): string[] {
  let end = 0;
  while (count-- > 0) end = text.indexOf("\n", end) + 1 || text.length;
  return linesOf([text.slice(0, end)]);
}

function lastLines(text: string, count: number): string[] {
  let start = text.length;
  while (count-- > 0 && start > 0) {
    start = start > 1 ? text.lastIndexOf("\n", start - 2) + 1 : 0;
  }
  return linesOf([text.slice(start)]);
}
