// Other programs, for tests.

/** Resolves to its standard output, and rejects with all it said if it fails. */
export async function run(
  [program, ...args]: string[],
  options: Deno.CommandOptions = {},
): Promise<string> {
  const { code, stdout, stderr } = await new Deno.Command(program, {
    ...options,
    args,
    env: { NO_COLOR: "1", ...options.env },
  }).output();
  const [out, said] = [stdout, stderr].map((b) => new TextDecoder().decode(b));
  if (code === 0) return out;
  const call = [program, ...args].join(" ");
  throw new Error(`${call} exited with ${code}\n${out}${said}`);
}

/** Whether all these are on the path of a system with a POSIX shell. */
export function hasPrograms(...names: string[]): boolean {
  return Deno.build.os !== "windows" &&
    names.every((name) =>
      new Deno.Command("sh", { args: ["-c", `command -v ${name}`] })
        .outputSync().success
    );
}
