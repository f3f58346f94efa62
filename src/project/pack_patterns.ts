// `IncludePatterns` and `ExcludePatterns`. These are not ordinary globs: `**`
// crosses folders wherever it stands, and brackets and braces are plain text.

const PART = /\*{2,}\/?|[*?]|[^*?]+/g;
const SLASH = 0x2f;

/** Whether a path matches any of the patterns. */
export function matcherOf(patterns: string[]): (path: string) => boolean {
  const split = patterns.map((pattern) =>
    (pattern.match(PART) ?? []).map((part) => part.replace(/\*{3,}/, "**"))
  );
  return (path) => split.some((parts) => matches(parts, path));
}

/** Follows every way to match at once, where a regular expression would backtrack. */
function matches(parts: string[], path: string): boolean {
  let ends = [0];
  for (const part of parts) {
    ends = endsAfter(part, path, ends);
    if (ends.length === 0) return false;
  }
  return ends.at(-1) === path.length;
}

/** Where `part` can end if it starts at one of `starts`. Both lists ascend. */
function endsAfter(part: string, path: string, starts: number[]): number[] {
  if (part === "?") {
    return starts.filter((at) => at < path.length && path[at] !== "/")
      .map((at) => at + 1);
  }
  if (part[0] !== "*") {
    return starts.filter((at) => path.startsWith(part, at))
      .map((at) => at + part.length);
  }
  const ends = [];
  let next = 0, isOpen = false;
  for (let at = starts[0]; at <= path.length; at++) {
    const isStart = starts[next] === at;
    const followsSlash = at > 0 && path.charCodeAt(at - 1) === SLASH;
    if (isStart) next++;
    isOpen = isStart ||
      (part === "**/"
        ? followsSlash
        : part === "**" || isOpen && !followsSlash);
    if (isOpen) ends.push(at);
  }
  return ends;
}
