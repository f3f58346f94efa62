// What Commander uses of `node:process`, for the bundle. The real module and
// its streams take longer to load than all the rest of `--help` takes.

function streamOf(stream: typeof Deno.stdout) {
  return {
    // Commander ends each text with a line break, and `console` adds its own.
    write(text: string) {
      const log = stream === Deno.stdout ? console.log : console.error;
      log("%s", text.replace(/\n$/, ""));
    },
    get isTTY() {
      return stream.isTerminal();
    },
    get columns() {
      return Deno.consoleSize().columns;
    },
  };
}

export default {
  stdout: streamOf(Deno.stdout),
  stderr: streamOf(Deno.stderr),
  env: new Proxy({}, { get: (_, name) => Deno.env.get(String(name)) }),
};
