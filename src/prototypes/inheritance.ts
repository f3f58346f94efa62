import { LIMITS } from "../limits.ts";
import { REPEATED_PARENTS, type Settings } from "../project/settings.ts";
import { parseSetting } from "../syntax/numbers.ts";
import { splitWords } from "../syntax/tokens.ts";
import type { Catalog } from "./catalog.ts";
import type { Prototype } from "./prototype.ts";

/** The depth of a prototype whose ancestors are still being linked. */
const OPEN = -1;

/**
 * Resolves the `$Parent` of these prototypes. A link that would close a cycle or pass the depth
 * limit is left out, so that each is reported once and what remains can be walked.
 */
export function linkParents(catalog: Catalog, prototypes: Prototype[]): void {
  const heirs = new Set(
    prototypes.filter(({ parentEntry }) => parentEntry !== undefined),
  );
  const depths = new Map<Prototype, number>();
  // An explicit stack, since a chain may be as long as its files are.
  const stack: { child: Prototype; names: string[]; depth: number }[] = [];
  const open = (child: Prototype) => {
    const names = splitWords(child.document.value(child.parentEntry!));
    depths.set(child, OPEN);
    stack.push({ child, names: names.reverse(), depth: 1 });
  };
  const isPending = (prototype: Prototype) =>
    heirs.has(prototype) && !depths.has(prototype);

  for (const prototype of heirs) {
    if (isPending(prototype)) open(prototype);
    for (let top; (top = stack.at(-1));) {
      const { child, names } = top;
      if (names.length === 0) {
        depths.set(child, stack.pop()!.depth);
        continue;
      }
      const parent = findParent(catalog, child, names.at(-1)!);
      if (parent && isPending(parent)) {
        open(parent);
        continue;
      }
      const name = names.pop()!;
      const depth = parent ? depths.get(parent) ?? 1 : 0;
      if (!parent) child.brokenParents.push({ name, reason: "absent" });
      else if (depth === OPEN) {
        child.brokenParents.push({ name, reason: "cycle" });
      } else if (depth >= LIMITS.inheritanceDepth) {
        child.brokenParents.push({ name, reason: "depth" });
      } else {
        child.parents.push(parent);
        top.depth = Math.max(top.depth, depth + 1);
      }
    }
  }
}

/** The setting came with the engines that apply an ancestor only once. */
export function allowsRepeatedParents(
  { features }: Catalog,
  settings: Settings,
): boolean {
  const setting = settings.get(REPEATED_PARENTS);
  return !features.ancestorAppliesOnce || setting === undefined ||
    Boolean(parseSetting(setting));
}

/** The engine bakes each pack alone, so a parent must be in all of its child's. */
function findParent(catalog: Catalog, child: Prototype, name: string) {
  const parent = catalog.shelf(child.type).find(name);
  const isAlongside = child.file.prototypePacks
    .every((pack) => parent?.file.prototypePacks.includes(pack));
  return isAlongside ? parent : undefined;
}
