/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
import { count } from "../../../diagnostics/wording.ts";
import { useSite } from "../hooks.ts";
import { linkTo, type Query } from "../route.ts";
import { Badge, LongList, matcherOf, Notice, Search } from "../widgets.tsx";

export function MapList({ query }: { query: Query }) {
  const matches = matcherOf(query.q);
  const shown = useSite().maps.filter(({ name, source }) =>
    matches(`${name} ${source}`)
  );
  return (
    <main class="column">
      <div class="tools">
        <Search label="Search maps" value={query.q} />
        <span class="quiet">{count(shown.length, "map")}</span>
      </div>
      <div class="sheet">
        {shown.length === 0 && <Notice>No maps</Notice>}
        <LongList items={shown} kind="cards tiled">
          {(map) => (
            <a href={linkTo("map", { name: map.name })}>
              <b>{map.name}</b>
              <small>{map.source}</small>
              <small>
                {map.width}×{map.height} ·{" "}
                {count(map.placementCount, "placement")}{" "}
                {map.severity && (
                  <Badge kind={map.severity}>
                    {count(map.findingCount, "finding")}
                  </Badge>
                )}
              </small>
            </a>
          )}
        </LongList>
      </div>
    </main>
  );
}
