import { LIMITS } from "../limits.ts";
import { REPEATED_PARENTS, type Settings } from "../project/settings.ts";
import { parseSetting } from "../syntax/numbers.ts";
import { splitWords } from "../syntax/tokens.ts";
import type { Catalog } from "./catalog.ts";
import { type Prototype, UNLINKED } from "./prototype.ts";

/** The depth of a prototype whose ancestors are still being linked. */
const OPEN = -1;

/** A prototype part of the way through the names of its `$Parent`. */
interface Link {
  child: Prototype;
  names: string[];
  next: number;
  depth: number;
}

/**
 * Resolves the `$Parent` of these prototypes. A link that would close a cycle or pass the depth
 * limit is left out, so that each is reported once and what remains can be walked.
 */
export function linkParents(catalog: Catalog, prototypes: Prototype[]): void {
  // An explicit stack, since a chain may be as long as its files are.
  const stack: Link[] = [];
  const open = (child: Prototype) => {
    const names = splitWords(child.document.value(child.parentEntry!));
    child.depth = OPEN;
    stack.push({ child, names, next: 0, depth: 1 });
  };
  prototypes.forEach((prototype) => {
    if (prototype.depth === UNLINKED) open(prototype);
    while (stack.length > 0) {
      const link = stack[stack.length - 1], { child, names, next } = link;
      if (next === names.length) {
        child.depth = stack.pop()!.depth;
        continue;
      }
      const parent = findParent(catalog, child, names[next]);
      if (parent?.depth === UNLINKED) open(parent);
      else take(link, parent);
    }
  });
}

/** Settles the next name, whose prototype is linked as far as it can be. */
function take(link: Link, parent?: Prototype): void {
  const { child } = link, name = link.names[link.next++];
  if (!parent) child.brokenParents.push({ name, reason: "absent" });
  else if (parent.depth === OPEN) {
    child.brokenParents.push({ name, reason: "cycle" });
  } else if (parent.depth >= LIMITS.inheritanceDepth) {
    child.brokenParents.push({ name, reason: "depth" });
  } else {
    if (child.parents.length === 0) child.parents = [parent];
    else child.parents.push(parent);
    link.depth = Math.max(link.depth, parent.depth + 1);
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
  const ours = child.file.prototypePacks, theirs = parent?.file.prototypePacks;
  const isAlongside = ours === theirs ||
    ours.every((pack) => theirs?.includes(pack));
  return isAlongside ? parent : undefined;
}
