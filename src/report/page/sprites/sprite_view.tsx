/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
import { useMemo } from "npm:preact@11.3.0/hooks";
import type { Sprite } from "../../../baked/sprite.ts";
import { count } from "../../../diagnostics/wording.ts";
import { folderOf } from "../../../syntax/paths.ts";
import { mirrorOf } from "../../geometry.ts";
import { nameOf, type SpriteEntry, type Use } from "../../site.ts";
import { useDocument, useSprite } from "../data.ts";
import { Finding } from "../findings.tsx";
import { useSite } from "../hooks.ts";
import { linkTo, type Query } from "../route.ts";
import { Notice, Section } from "../widgets.tsx";
import { Switch } from "./controls.tsx";
import { captionOf, Figure } from "./figure.tsx";
import { usePlayer } from "./player.ts";
import { SpriteFacts } from "./sprite_facts.tsx";
import { roomFor } from "./stage.tsx";
import { Theatre } from "./theatre.tsx";

/** A link, unless a report of changes has left out what it would lead to. */
export function SpriteLink({ name }: { name: string }) {
  return useSite().sprites.some((entry) => nameOf(entry) === name)
    ? <a href={linkTo("sprite", { name })}>{name}</a>
    : <>{name}</>;
}

function User({ use }: { use: Use }) {
  const { maps } = useSite(), { name } = use;
  if (use.by === "sprite") {
    return (
      <>
        <SpriteLink name={name} /> <small>sprite</small>
      </>
    );
  }
  if (use.by === "prototype") {
    return (
      <>
        {name} <small>{use.property} · {use.at}</small>
      </>
    );
  }
  return (
    <>
      {maps.some((map) => map.name === name)
        ? <a href={linkTo("map", { name, id: use.firstId })}>{name}</a>
        : name} <small>map · {count(use.count, "placement")}</small>
    </>
  );
}

/** A sprite's findings, and who uses it. */
export function Mentions({ name }: { name: string }) {
  const findings = useDocument("findings")?.filter(({ sprite }) =>
    sprite === name
  );
  const allUses = useDocument("uses");
  const uses = allUses?.find(([sprite]) => sprite === name)?.[1];
  return (
    <>
      <Section title="Findings" items={findings}>
        {(finding) => <Finding finding={finding} />}
      </Section>
      <Section title="Used by" items={uses}>
        {(use) => (
          <div class="use">
            <User use={use} />
          </div>
        )}
      </Section>
      {allUses && !uses && (
        <p class="quiet">No prototype, map or sprite names it. A script may.</p>
      )}
    </>
  );
}

export function Heading({ name, source }: { name: string; source?: string }) {
  const folder = folderOf(name);
  return (
    <hgroup>
      <a href={linkTo("sprites", { in: folder })}>{folder}</a>
      <h1>{name.slice(folder.length)}</h1>
      {source !== name && <p class="quiet">{source}</p>}
    </hgroup>
  );
}

function Playing({ entry, sprite, query }: {
  entry: SpriteEntry;
  sprite: Sprite;
  query: Query;
}) {
  const { geometry } = useSite();
  const player = usePlayer([sprite], query);
  const { tracks: [{ poses, frame }], direction, directionCount } = player;
  const isMirrored = query.mirror === "on";
  const room = useMemo(() => {
    const boxes = poses.flat();
    // A stage that is even about the cell looks the same when flipped.
    const flipped = boxes.map((box) => ({ ...box, x: -box.x - box.width }));
    return roomFor(geometry, isMirrored ? [...boxes, ...flipped] : boxes);
  }, [poses, isMirrored]);
  const shown = direction === undefined ? [...poses.keys()] : [direction];
  const mentions = useMemo(() => <Mentions name={nameOf(entry)} />, [entry]);
  return (
    <Theatre
      player={player}
      room={room}
      groups={{ count: shown.length, columns: 1, rows: isMirrored ? 2 : 1 }}
      switches={
        <Switch label="Mirror" shortcut="m" name="mirror" query={query} />
      }
      panel={
        <>
          <Heading name={nameOf(entry)} source={entry.source} />
          <SpriteFacts
            sprite={sprite}
            direction={direction ?? 0}
            frame={frame}
          />
          {mentions}
        </>
      }
    >
      {(zoom) =>
        shown.map((at) => {
          const twin = mirrorOf(at, directionCount);
          const common = { frame, query, room, zoom };
          return (
            <div key={at} class="pair">
              <Figure
                {...common}
                poses={poses[at]}
                caption={captionOf(at, directionCount)}
              />
              {isMirrored && (
                <Figure
                  {...common}
                  poses={poses[twin]}
                  caption={`${captionOf(twin, directionCount)} flipped`}
                  isFlipped
                />
              )}
            </div>
          );
        })}
    </Theatre>
  );
}

export function SpriteView({ query }: { query: Query }) {
  const entry = useSite().sprites.find((entry) => nameOf(entry) === query.name);
  const sprite = useSprite(entry?.slot);
  if (!entry) return <Notice>This report has no sprite {query.name}</Notice>;
  if (entry.slot) return sprite && <Playing {...{ entry, sprite, query }} />;
  return (
    <main class="sheet">
      <Heading name={nameOf(entry)} source={entry.source} />
      <p>
        An error, here or in a file that it uses, keeps it from being baked.
      </p>
      <Mentions name={nameOf(entry)} />
    </main>
  );
}
