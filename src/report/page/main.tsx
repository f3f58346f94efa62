/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
/// <reference lib="dom" />
import { type FunctionComponent, render } from "npm:preact@11.3.0";
import { useEffect, useErrorBoundary } from "npm:preact@11.3.0/hooks";
import { ChangeList, ChangeView } from "./changes.tsx";
import { useDocument } from "./data.ts";
import { FindingList } from "./findings.tsx";
import { SiteContext, useSite } from "./hooks.ts";
import { MapList } from "./maps/map_list.tsx";
import { MapView } from "./maps/map_view.tsx";
import { linkTo, type Query, useRoute, type View } from "./route.ts";
import { Gallery } from "./sprites/gallery.tsx";
import { SpriteView } from "./sprites/sprite_view.tsx";
import { Action, Notice } from "./widgets.tsx";

/** Each view, and the tab that it belongs to. */
const VIEWS: Record<View, [FunctionComponent<{ query: Query }>, View]> = {
  sprites: [Gallery, "sprites"],
  sprite: [SpriteView, "sprites"],
  maps: [MapList, "maps"],
  map: [MapView, "maps"],
  changes: [ChangeList, "changes"],
  change: [ChangeView, "changes"],
  findings: [FindingList, "findings"],
};

function switchTheme(): void {
  const { style } = document.documentElement;
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
}

function Header({ current }: { current: View }) {
  const { title, side, sprites, maps, changeCount, findingCount } = useSite();
  const tabs: [View, string, number | undefined][] = [
    ["changes", "Changes", changeCount],
    ["sprites", "Sprites", sprites.length],
    ["maps", "Maps", maps.length],
    ["findings", "Findings", findingCount],
  ];
  return (
    <header>
      <strong>{title} {side && <small>{side} side</small>}</strong>
      <nav aria-label="Views">
        {tabs.filter(([, , count]) => count !== undefined).map((
          [view, label, count],
        ) => (
          <a
            key={view}
            href={linkTo(view)}
            aria-current={view === current && "page"}
          >
            {label} <small>{count!.toLocaleString("en")}</small>
          </a>
        ))}
      </nav>
      <Action label="Light or dark" shortcut="L" onUse={switchTheme}>◐</Action>
    </header>
  );
}

function Page() {
  const { title, changeCount } = useSite();
  const { view, query } = useRoute();
  const first = changeCount === undefined ? "sprites" : "changes";
  const [Shown, tab] = VIEWS[Object.hasOwn(VIEWS, view) ? view as View : first];
  useEffect(() => {
    document.title = `${query.name ?? tab} · ${title} · fobake`;
  }, [tab, query.name]);
  return (
    <>
      <Header current={tab} />
      <Guarded key={`${view} ${query.name}`}>
        <Shown query={query} />
      </Guarded>
    </>
  );
}

const Guarded: FunctionComponent = ({ children }) => {
  const [error] = useErrorBoundary();
  return error ? <Notice>{error.message}</Notice> : children;
};

function Root() {
  const site = useDocument("site");
  return site && (
    <SiteContext.Provider value={site}>
      <Page />
    </SiteContext.Provider>
  );
}

render(
  <Guarded>
    <Root />
  </Guarded>,
  document.body,
);
