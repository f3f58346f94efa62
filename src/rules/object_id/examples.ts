// Shorthands for the examples: one overlay, `Skookum`, with the class `Door`.
import type { Example } from "../../diagnostics/rule.ts";

export const DOOR = "Skookum/Object/Door";

const textOf = (lines: string[]) => lines.map((line) => `${line}\n`).join("");

/** `Door` must be given one of these ids. */
export function doorIds(...lines: string[]): Example {
  return {
    [`${DOOR}/!Class.sk-meta`]: "object_id_validate: parse\n",
    [`${DOOR}/Door.sk-ids`]: textOf(lines),
  };
}

/** `Door`, which lists `front`, with this meta file. */
export function doorMeta(...lines: string[]): Example {
  return { ...doorIds("front"), [`${DOOR}/!Class.sk-meta`]: textOf(lines) };
}

/** A routine with this expression, beside `Door`. */
export function script(expression: string): Example {
  const routine = `()\n  [\n  ${expression}\n  ]\n`;
  return { ...doorIds("front"), "Skookum/Object/Mind/run().sk": routine };
}

/** A project with these overlay entries. */
export function project(...entries: string[]): Example {
  const ini = textOf(["[Script Overlays]", ...entries]);
  return { "Skookum/Skookum-project.ini": ini };
}
