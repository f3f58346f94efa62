/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
/// <reference lib="dom" />
import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "npm:preact@11.3.0/hooks";
import { count } from "../../../diagnostics/wording.ts";
import { folderOf } from "../../../syntax/paths.ts";
import { nameOf, type SpriteEntry } from "../../site.ts";
import { useSprite } from "../data.ts";
import { useSite, useSize } from "../hooks.ts";
import { linkTo, type Query } from "../route.ts";
import { Badge, matcherOf, Notice, Search } from "../widgets.tsx";
import { GroundChoice } from "./controls.tsx";
import { briefOf } from "./sprite_facts.tsx";
import { Preview } from "./stage.tsx";

/** With its gap. Rows are all this high, so that only those in view need exist. */
const CARD = { width: 164, height: 190 };
/** How far each list was scrolled, for coming back from a sprite. */
const scrolls = new Map<string, number>();

function Card({ entry }: { entry: SpriteEntry }) {
  const sprite = useSprite(entry.slot);
  const name = nameOf(entry), folder = folderOf(name);
  return (
    <a class="card" href={linkTo("sprite", { name })} title={name}>
      <div class="thumbnail">
        {sprite && <Preview sprite={sprite} />}
        {entry.severity && <Badge kind={entry.severity} />}
      </div>
      <b>{name.slice(folder.length)}</b>
      <small>{folder}</small>
      <small>
        {sprite ? briefOf(sprite) : !entry.slot && "Cannot be baked"}
      </small>
    </a>
  );
}

function Cards(
  { entries, listName }: { entries: SpriteEntry[]; listName: string },
) {
  const scroller = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(scroller);
  const [top, setTop] = useState(scrolls.get(listName) ?? 0);
  useLayoutEffect(() => void (scroller.current!.scrollTop = top), [width > 0]);
  const columns = Math.max(Math.floor(width / CARD.width), 1);
  // A spare row at each end gives the Tab key somewhere to go.
  const first = Math.max(Math.floor(top / CARD.height) - 1, 0);
  const end = width && Math.ceil((top + height) / CARD.height) + 1;
  return (
    <div
      class="scroller"
      ref={scroller}
      onScroll={({ currentTarget: { scrollTop } }) => {
        scrolls.set(listName, scrollTop);
        setTop(scrollTop);
      }}
    >
      {entries.length === 0 && <Notice>No sprites</Notice>}
      <div
        class="gallery"
        style={{
          height: `${Math.ceil(entries.length / columns) * CARD.height}px`,
          paddingTop: `${first * CARD.height}px`,
          grid:
            `auto-flow ${CARD.height}px / repeat(${columns}, minmax(0, 1fr))`,
        }}
      >
        {entries.slice(first * columns, end * columns).map((entry) => (
          <Card key={nameOf(entry)} entry={entry} />
        ))}
      </div>
    </div>
  );
}

function Folders({ entries, query }: { entries: SpriteEntry[]; query: Query }) {
  const link = (folder: string, label: string, { length }: unknown[]) => (
    <a
      key={folder}
      href={linkTo("sprites", { ...query, in: folder })}
      aria-current={folder === (query.in ?? "") && "true"}
      title={label}
    >
      <span>{label}</span> <small>{length}</small>
    </a>
  );
  const packs = Map.groupBy(entries, ({ pack }) => pack);
  return (
    <nav class="folders" aria-label="Packs and folders">
      {link("", "All sprites", entries)}
      {[...packs].map(([pack, inPack]) => (
        <div key={pack}>
          {link(`${pack}/`, pack, inPack)}
          {(packs.size === 1 || query.in?.startsWith(`${pack}/`)) &&
            [...Map.groupBy(inPack, ({ path }) => folderOf(path))].map((
              [folder, inFolder],
            ) =>
              folder && link(`${pack}/${folder}`, folder.slice(0, -1), inFolder)
            )}
        </div>
      ))}
    </nav>
  );
}

export function Gallery({ query }: { query: Query }) {
  const { sprites } = useSite();
  const found = useMemo(() => {
    const matches = matcherOf(query.q);
    return sprites.filter((entry) => matches(nameOf(entry)));
  }, [query.q]);
  const shown = found.filter((entry) =>
    nameOf(entry).startsWith(query.in ?? "")
  );
  const listName = linkTo("sprites", { q: query.q, in: query.in });
  return (
    <main class="column" data-ground={query.ground}>
      <div class="tools">
        <Search label="Search sprites" value={query.q} />
        <GroundChoice query={query} />
        <span class="quiet">{count(shown.length, "sprite")}</span>
      </div>
      <div class="beside">
        <Folders entries={found} query={query} />
        <Cards key={listName} entries={shown} listName={listName} />
      </div>
    </main>
  );
}
