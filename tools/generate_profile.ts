// Regenerates a built-in profile: deno task profile ENGINE_CHECKOUT NAME
import { isCheckout, readCheckout } from "../src/project/checkout.ts";

const [engine, name] = Deno.args;
if (name === undefined || !isCheckout(engine)) {
  console.error("usage: deno task profile ENGINE_CHECKOUT NAME");
  Deno.exit(2);
}

const { declarations, faults } = readCheckout(engine, engine);
for (const { span, message } of faults) {
  console.error(`${span?.source.file}: ${message}`);
}
if (faults.length > 0) Deno.exit(1);

const credit =
  "Names, types and flags of the FOnline engine (github.com/cvet/fonline, MIT licence)";
const withoutSpans = (key: string, value: unknown) =>
  key === "span" ? undefined : value;
// A declaration a line keeps the file short and its diffs readable.
const lists = Object.entries(declarations).map(([kind, list]) => {
  const lines = list.map((item: unknown) => JSON.stringify(item, withoutSpans));
  return `"${kind}": [\n${lines.join(",\n")}\n]`;
});
Deno.writeTextFileSync(
  new URL(`../src/schema/profiles/${name}.json`, import.meta.url),
  `{\n"credit": "${credit}",\n${lists.join(",\n")}\n}\n`,
);
