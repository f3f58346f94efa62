/** The system may take only some of the bytes at a time. */
export function writeAll(
  target: Pick<Deno.FsFile, "writeSync">,
  bytes: Uint8Array,
): void {
  for (let done = 0; done < bytes.length;) {
    done += target.writeSync(done === 0 ? bytes : bytes.subarray(done));
  }
}

/** Creates or replaces a file. `Deno.writeFileSync` would first copy all its bytes. */
export function writeFile(location: string, ...parts: Uint8Array[]): void {
  const file = Deno.openSync(location, {
    write: true,
    create: true,
    truncate: true,
  });
  try {
    for (const part of parts) writeAll(file, part);
  } finally {
    file.close();
  }
}
