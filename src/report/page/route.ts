/// <reference lib="dom" />
// All that a view shows is in the address, after `#`, so any view can be shared.
import { useEffect, useState } from "npm:preact@11.3.0/hooks";

export type View =
  | "sprites"
  | "sprite"
  | "maps"
  | "map"
  | "changes"
  | "change"
  | "findings";

/** An empty or absent value is left out of the address. */
export type Query = Record<string, string | undefined>;

export interface Route {
  view: string;
  query: Query;
}

const listeners = new Set<(route: Route) => void>();

export function linkTo(view: View, query: Query = {}): string {
  const given = Object.entries(query).filter(([, value]) => value);
  const text = new URLSearchParams(given as string[][]).toString();
  return `#${view}${text && "?"}${text.replaceAll("%2F", "/")}`;
}

function currentRoute(): Route {
  const [view, ...rest] = location.hash.slice(1).split("?");
  const query = Object.fromEntries(new URLSearchParams(rest.join("?")));
  return { view, query };
}

function announce(): void {
  for (const listener of listeners) listener(currentRoute());
}

addEventListener("hashchange", announce);

/** Changes the view's settings without a step in the browser's history. */
export function amend(changes: Query): void {
  const { view, query } = currentRoute();
  history.replaceState(
    history.state,
    "",
    linkTo(view as View, { ...query, ...changes }),
  );
  announce();
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    listeners.add(setRoute);
    setRoute(currentRoute());
    return () => void listeners.delete(setRoute);
  }, []);
  return route;
}

/** `undefined` for what is no number: anyone can type an address. */
export function numberIn(text: string | undefined): number | undefined {
  return text && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** A place in a list of this length. */
export function indexIn(
  text: string | undefined,
  length: number,
): number | undefined {
  return /^\d+$/.test(text ?? "") && Number(text) < length
    ? Number(text)
    : undefined;
}
