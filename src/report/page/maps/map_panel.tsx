/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
// What is printed beside a map.
import { count } from "../../../diagnostics/wording.ts";
import { formatCell } from "../../../maps/cell.ts";
import type { PlacementChange, PlacementChanges } from "../../change.ts";
import type { LinkedFinding, MapEntry, ScenePlacement } from "../../site.ts";
import { Finding } from "../findings.tsx";
import { amend, linkTo, type Query } from "../route.ts";
import { SpriteLink } from "../sprites/sprite_view.tsx";
import { Thumbnail } from "../sprites/stage.tsx";
import { Action, Facts, matcherOf, Search, Section } from "../widgets.tsx";
import type { World } from "./world.ts";

interface PanelProps {
  entry: MapEntry;
  world: World;
  query: Query;
  findings: LinkedFinding[];
}

/** A link that selects a placement and, having no camera, goes to it. */
function PlacementLink({ placement, world, query }: {
  placement: ScenePlacement;
  world: World;
  query: Query;
}) {
  const { id, prototype, look, hex } = placement, { name, layers, q } = query;
  return (
    <>
      <a href={linkTo("map", { name, layers, q, id })}>
        {world.scene.prototypes[prototype].name || "No prototype"}
      </a>{" "}
      <small>#{id}{look !== undefined && ` · ${formatCell(hex)}`}</small>
    </>
  );
}

export function PlacementPanel(
  { placement, others, findings, ...props }: PanelProps & {
    placement: ScenePlacement;
    /** What else the last click hit. */
    others: ScenePlacement[];
  },
) {
  const { entry: { source }, world: { scene, byId } } = props;
  const { id, line, properties, footprint, owner } = placement;
  const prototype = scene.prototypes[placement.prototype];
  const look = scene.looks[placement.look!] ?? {};
  const own = new Set(properties.map(([name]) => name));
  const link = (placement: ScenePlacement) => (
    <PlacementLink {...props} placement={placement} />
  );
  return (
    <section aria-label="Placement">
      <hgroup>
        <Action
          label="Close"
          shortcut="Escape"
          onUse={() => amend({ id: undefined })}
        >
          ×
        </Action>
        <h1>
          {prototype.name || "No prototype"} <small>#{id}</small>
        </h1>
        <p class="quiet">{source}:{line}</p>
      </hgroup>
      {look.slot && <Thumbnail slot={look.slot} />}
      {look.sprite && (
        <p>
          <SpriteLink name={look.sprite} />
        </p>
      )}
      {footprint && (
        <p class="quiet">Covers {count(footprint.length, "cell")}</p>
      )}
      <Section
        title="Findings"
        items={findings.filter(({ placement }) => placement === id)}
      >
        {(finding) => <Finding finding={finding} />}
      </Section>
      <h2>Properties</h2>
      <Facts
        rows={properties.map((
          [name, value, line],
        ) => [name, value, `${source}:${line}`])}
      />
      <h2>From the prototype</h2>
      <Facts rows={prototype.properties.filter(([name]) => !own.has(name))} />
      <Section
        title="Held by"
        items={byId.has(owner!) ? [byId.get(owner!)!] : []}
      >
        {link}
      </Section>
      <Section
        title="Holds"
        items={scene.placements.filter(({ owner }) => owner === id)}
      >
        {link}
      </Section>
      <Section
        title="Also here"
        items={others.filter((other) => other !== placement)}
      >
        {link}
      </Section>
    </section>
  );
}

function Changed({ change, world, query }: {
  change: PlacementChange;
  world: World;
  query: Query;
}) {
  const { id, prototype, hex, from, properties } = change;
  const placement = world.byId.get(id);
  const stays = placement &&
    world.scene.prototypes[placement.prototype].name === prototype;
  return (
    <>
      {stays ? <PlacementLink {...{ placement, world, query }} /> : (
        <>
          {prototype} <small>#{id}{hex && ` · ${hex.join(" ")}`}</small>
        </>
      )}
      {from && <small>, from {from.join(" ")}</small>}
      {properties && (
        <Facts
          rows={properties.map((
            { name, before = "default", after = "default" },
          ) => [
            name,
            `${before} → ${after}`,
          ])}
        />
      )}
    </>
  );
}

export function MapPanel({ entry, findings, changes, ...props }: PanelProps & {
  changes?: PlacementChanges;
}) {
  const { world: { scene }, query } = props;
  const matches = matcherOf(query.q);
  const found = scene.placements.filter(({ id, prototype }) =>
    matches(`${scene.prototypes[prototype].name} #${id}`)
  );
  return (
    <>
      <hgroup>
        <h1>{entry.name}</h1>
        <p class="quiet">{entry.source} · {entry.width}×{entry.height}</p>
      </hgroup>
      {scene.gridFault && (
        <p>Blocked cells and triggers are left out. {scene.gridFault}</p>
      )}
      {Object.entries(changes ?? {}).map(([how, list]) => (
        <Section
          key={how}
          title={how[0].toUpperCase() + how.slice(1)}
          items={list}
        >
          {(change) => <Changed {...props} change={change} />}
        </Section>
      ))}
      <Section title="Findings" items={findings}>
        {(finding) => <Finding finding={finding} />}
      </Section>
      <Search label="Search placements" value={query.q} />
      <Section title="Placements" items={found}>
        {(placement) => <PlacementLink {...props} placement={placement} />}
      </Section>
    </>
  );
}
