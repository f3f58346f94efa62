// `IncludePatterns` and `ExcludePatterns`. These are not ordinary globs: `**`
// crosses folders wherever it stands, and brackets and braces are plain text.

const WILDCARDS: Record<string, string> = { "*": "[^/]*", "?": "[^/]" };

function translate(pattern: string): string {
  return pattern.replace(/\*{2,}\/?|[^\w/]/g, (part) => {
    if (part.startsWith("**")) return part.endsWith("/") ? "(?:.*/)?" : ".*";
    return WILDCARDS[part] ?? `\\${part}`;
  });
}

/** Whether a path matches any of the patterns. */
export function matcherOf(patterns: string[]): (path: string) => boolean {
  if (patterns.length === 0) return () => false;
  const any = new RegExp(`^(?:${patterns.map(translate).join("|")})$`, "s");
  return (path) => any.test(path);
}
