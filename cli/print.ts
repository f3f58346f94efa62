const encoder = new TextEncoder();

/** Writes a line to standard output. A reader that has gone, as `head` does, is no fault. */
export function print(text: string): void {
  const bytes = encoder.encode(`${text}\n`);
  try {
    for (let done = 0; done < bytes.length;) {
      done += Deno.stdout.writeSync(bytes.subarray(done));
    }
  } catch (error) {
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}
