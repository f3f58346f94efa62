/** What can be switched on a map, with its label, its key and its colour. */
export const LAYERS = {
  grid: { label: "Grid", shortcut: "g", colour: undefined },
  roofs: { label: "Roofs", shortcut: "r", colour: undefined },
  critters: { label: "Critters", shortcut: "c", colour: undefined },
  blocked: { label: "Blocked", shortcut: "b", colour: "#f0483e" },
  triggers: { label: "Triggers", shortcut: "t", colour: "#f5c518" },
  footprints: { label: "Footprints", shortcut: "f", colour: "#22b8e6" },
  hidden: { label: "Hidden", shortcut: "h", colour: "#b77cf5" },
} as const;

export type Layer = keyof typeof LAYERS;

const USUAL: Layer[] = ["grid", "critters"];

export function parseLayers(text: string | undefined): Set<Layer> {
  const names = text?.split(" ") ?? USUAL;
  return new Set(
    names.filter((name): name is Layer => Object.hasOwn(LAYERS, name)),
  );
}

/** The text for these layers with one of them switched. */
export function switchLayer(layers: Set<Layer>, layer: Layer): string {
  const others = [...layers].filter((other) => other !== layer);
  return (layers.has(layer) ? others : [...others, layer]).join(" ") || "none";
}
