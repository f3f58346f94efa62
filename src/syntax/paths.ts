// Resource paths, which always use `/`.

const DOT = 0x2e, SLASH = 0x2f;

/** Where the extension's dot is, or the length. `lastIndexOf` is slow to call. */
function dotIn(path: string): number {
  for (let at = path.length - 1; at >= 0; at--) {
    const code = path.charCodeAt(at);
    if (code === DOT) return at;
    if (code === SLASH) break;
  }
  return path.length;
}

/** In lower case and without the dot; empty if there is none. */
export function extensionOf(path: string): string {
  return path.slice(dotIn(path) + 1).toLowerCase();
}

export function withoutExtension(path: string): string {
  return path.slice(0, dotIn(path));
}

/** The file's name without its folder or extension. */
export function stemOf(path: string): string {
  return withoutExtension(path.slice(path.lastIndexOf("/") + 1));
}

/** With its final `/`; empty at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** A part that is empty or all dots, a backslash, a drive or stream, or a NUL. */
const UNSAFE = /(?:^|\/)[. ]*(?:\/|$)|[\\:\0]/;

/** Whether it stays inside the folder that it starts from, on any system. */
export function isPlainPath(path: string): boolean {
  return !UNSAFE.test(path);
}
