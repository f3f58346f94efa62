/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
import { count } from "../../diagnostics/wording.ts";
import type { Change } from "../change.ts";
import type { ShownChange } from "../site.ts";
import { useDocument } from "./data.ts";
import { linkTo, type Query } from "./route.ts";
import { Comparison } from "./sprites/comparison.tsx";
import { Thumbnail } from "./sprites/stage.tsx";
import { Badge, LongList, matcherOf, Notice, Search } from "./widgets.tsx";

function linkOf({ kind, state, path, source }: Change): string | undefined {
  if (state === "withheld") return linkTo("findings", { severity: "error" });
  if (kind === "sprite") return linkTo("change", { name: path });
  return kind === "map" && source
    ? linkTo("map", { name: path.slice(path.lastIndexOf("/") + 1) })
    : undefined;
}

function Row({ change }: { change: ShownChange }) {
  const { kind, path, state, aspects, placements = {}, detail } = change;
  const link = linkOf(change);
  return (
    <div class="change">
      <div>
        <h2>{link ? <a href={link}>{path}</a> : path}</h2>
        <p>
          <Badge kind={state}>{kind} {state}</Badge>
          {aspects?.map((aspect) => (
            <Badge key={aspect} kind="aspect">{aspect}</Badge>
          ))}
          {Object.entries<unknown[]>(placements).map(([how, { length }]) =>
            length > 0 && <Badge key={how} kind={how}>{length} {how}</Badge>
          )}
        </p>
        {detail && <p class="quiet">{detail}</p>}
      </div>
      {change.before && <Thumbnail slot={change.before} caption="Before" />}
      {change.after && <Thumbnail slot={change.after} caption="After" />}
    </div>
  );
}

export function ChangeList({ query }: { query: Query }) {
  const changes = useDocument("changes");
  if (changes === undefined) return null;
  const matches = matcherOf(query.q);
  const shown = changes.filter(({ path, kind, state, aspects = [] }) =>
    matches([path, kind, state, ...aspects].join(" "))
  );
  return (
    <main class="column">
      <div class="tools">
        <Search label="Search changes" value={query.q} />
        <span class="quiet">{count(shown.length, "change")}</span>
        <a href="changes.json">As JSON</a>
      </div>
      <div class="sheet">
        {changes.length === 0 && <Notice>Nothing differs</Notice>}
        <LongList items={shown} kind="cards">
          {(change) => <Row change={change} />}
        </LongList>
      </div>
    </main>
  );
}

export function ChangeView({ query }: { query: Query }) {
  const changes = useDocument("changes");
  if (changes === undefined) return null;
  const change = changes.find(({ path }) => path === query.name);
  return change
    ? <Comparison change={change} query={query} />
    : <Notice>This report has no change of {query.name}</Notice>;
}
