// Shorthands for the examples in rules' docs.
import type { Example } from "../diagnostics/rule.ts";
import type { Config } from "../project/config_schema.ts";

/** A 20x16 map with these sections. */
export function camp(...sections: string[]): Example {
  const anchor = "[ProtoMap]\nSize = 20 16";
  return { "Maps/camp.fomap": `${[anchor, ...sections].join("\n\n")}\n` };
}

export function item(
  id: number,
  prototype: string,
  ...lines: string[]
): string {
  return placement("Item", id, prototype, lines);
}

export function critter(
  id: number,
  prototype: string,
  ...lines: string[]
): string {
  return placement("Critter", id, prototype, lines);
}

function placement(kind: string, id: number, name: string, lines: string[]) {
  return [`[$Name/${kind}]`, `$Id = ${id}`, `$Proto = ${name}`, ...lines].join(
    "\n",
  );
}

/** The item prototype `axe`, with these lines. */
export function axe(...lines: string[]): Example {
  return { "Items/axe.foitem": `${["[ProtoItem]", ...lines].join("\n")}\n` };
}

/** A `.fomain` whose one pack has these lines. */
export function onePack(...lines: string[]): Example {
  return { "Outpost.fomain": `${["[ResourcePack]", ...lines].join("\n")}\n` };
}

/** A `fobake.json` with these keys. */
export function configured(config: Config): Example {
  const json = JSON.stringify({ engine: "2026-08", ...config }, null, 2);
  return { "fobake.json": `${json}\n` };
}
