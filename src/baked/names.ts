import type { Side } from "../schema/schema.ts";

const MAP = /([^/]*)\.fomap-bin-(server|client)$/;
const PACK = /([^/]*)\.fopro-bin-(server|client|mapper)$/;

/** What the name of a baked map or prototype pack tells. */
export type BakedName =
  | { kind: "map"; name: string; side: "server" | "client" }
  | { kind: "prototypes"; name: string; side: Side };

/** The inverse of `mapPathOf` and `packPathOf`. */
export function readBakedName(path: string): BakedName | undefined {
  const [, name, side] = MAP.exec(path) ?? PACK.exec(path) ?? [];
  if (side === undefined) return undefined;
  const kind = MAP.test(path) ? "map" : "prototypes";
  return { kind, name, side } as BakedName;
}
