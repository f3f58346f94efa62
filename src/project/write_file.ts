/** Creates or replaces a file. `Deno.writeFileSync` would first copy all its bytes. */
export function writeFile(location: string, ...parts: Uint8Array[]): void {
  const file = Deno.openSync(location, {
    write: true,
    create: true,
    truncate: true,
  });
  try {
    for (const part of parts) {
      for (let done = 0; done < part.length;) {
        done += file.writeSync(done === 0 ? part : part.subarray(done));
      }
    }
  } finally {
    file.close();
  }
}
