// Which class each folder or archive part stands for, and each class's superclass.
import { ROOT_CLASS } from "./file_names.ts";

/** One overlay's word that a class exists. */
export interface Declaration {
  /** The class, and its superclass if that is named here. */
  names: string[];
  /** A dotted folder, whose two names tools write in either order. */
  isUnordered?: boolean;
  /** The folder that holds it, which is its superclass unless one is named. */
  parent?: Declaration;
}

type Superclasses = Map<string, string | undefined>;

/**
 * Puts the names of dotted folders in order, and gives every class with its
 * superclass. Of declarations that conflict, the first counts.
 */
export function resolveHierarchy(
  declarations: Declaration[],
): Superclasses {
  const known = new Set([ROOT_CLASS]);
  for (const { names, isUnordered } of declarations) {
    if (!isUnordered) names.forEach((name) => known.add(name));
  }
  const dotted = declarations.filter(({ isUnordered }) => isUnordered);
  const twiceKnown = orderByKnownName(dotted, known);
  if (twiceKnown.size > 0) {
    const certain = superclassesOf(
      declarations.filter((declaration) => !twiceKnown.has(declaration)),
    );
    const depths = new Map<string | undefined, number>();
    const depthOf = (name?: string) => depths.get(name) ?? 0;
    for (const name of topDown(certain)) {
      depths.set(name, depthOf(certain.get(name)) + 1);
    }
    for (const { names } of twiceKnown) {
      if (depthOf(names[1]) > depthOf(names[0])) names.reverse();
    }
  }
  return superclassesOf(declarations);
}

/** Takes the known name for the superclass; gives those with both names known. */
function orderByKnownName(dotted: Declaration[], known: Set<string>) {
  const twiceKnown = new Set<Declaration>();
  const waiting = new Set(dotted);
  const byName = Map.groupBy(
    dotted.flatMap((folder) => folder.names.map((name) => ({ name, folder }))),
    ({ name }) => name,
  );
  // A set's loop also meets what is added on the way.
  for (const name of known) {
    for (const { folder } of byName.get(name) ?? []) {
      if (!waiting.delete(folder)) continue;
      const { names } = folder;
      if (names.every((name) => known.has(name))) twiceKnown.add(folder);
      else if (names[0] === name) names.reverse();
      known.add(names[0]);
    }
  }
  return twiceKnown;
}

function superclassesOf(declarations: Declaration[]) {
  const superclasses: Superclasses = new Map([[ROOT_CLASS, undefined]]);
  for (const { names, parent } of declarations) {
    const superclass = names[1] ?? parent?.names[0];
    if (superclass && !superclasses.has(names[0])) {
      superclasses.set(names[0], superclass);
    }
  }
  for (const name of declarations.flatMap(({ names }) => names)) {
    if (!superclasses.has(name)) superclasses.set(name, ROOT_CLASS);
  }
  return superclasses;
}

/** Every class, after its superclass. A cycle, which archives can spell, is cut. */
export function* topDown(superclasses: Superclasses): Generator<string> {
  const seen = new Set<string>();
  for (let name of superclasses.keys() as Iterable<string | undefined>) {
    const chain: string[] = [];
    for (; name && !seen.has(name); name = superclasses.get(name)) {
      seen.add(name);
      chain.push(name);
    }
    yield* chain.reverse();
  }
}
