/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
// A sprite before and after a change, and the pixels that differ.
import { useMemo } from "npm:preact@11.3.0/hooks";
import type { Sprite } from "../../../baked/sprite.ts";
import { count } from "../../../diagnostics/wording.ts";
import type { Box } from "../../geometry.ts";
import type { Pose } from "../../playback.ts";
import type { ShownChange } from "../../site.ts";
import { useSprite } from "../data.ts";
import { useSite } from "../hooks.ts";
import type { Query } from "../route.ts";
import { Badge, Notice } from "../widgets.tsx";
import { captionOf, Figure } from "./figure.tsx";
import { differenceOf } from "./pixels.ts";
import { usePlayer } from "./player.ts";
import { SpriteFacts } from "./sprite_facts.tsx";
import { Heading, Mentions } from "./sprite_view.tsx";
import { roomFor, Stage } from "./stage.tsx";
import { Theatre } from "./theatre.tsx";

type Version = [label: string, sprite: Sprite];

function Difference({ poses, ...stage }: {
  poses: (Pose | undefined)[];
  room: Box;
  zoom: number;
}) {
  const difference = useMemo(() => differenceOf(poses), poses);
  return (
    <figure>
      <Stage {...stage} at={difference} image={difference?.image} />
      <figcaption>
        Difference{difference && `: ${count(difference.count, "pixel")}`}
      </figcaption>
    </figure>
  );
}

function Versions({ change, versions, query }: {
  change: ShownChange;
  versions: Version[];
  query: Query;
}) {
  const { geometry } = useSite();
  const player = usePlayer(versions.map(([, sprite]) => sprite), query);
  const { tracks, direction, directionCount } = player;
  const room = useMemo(
    () => roomFor(geometry, tracks.flatMap(({ poses }) => poses.flat())),
    tracks.map(({ poses }) => poses),
  );
  const shown = direction === undefined
    ? [...Array(directionCount).keys()]
    : [direction];
  const facing = (poses: Pose[][], at: number) => poses[at] ?? poses[0];
  const isPair = versions.length === 2;
  // Frames are set against those of the same number, whatever the two cadences.
  const { frame: compared } = tracks.at(-1)!;
  const mentions = useMemo(() => <Mentions name={change.path} />, [change]);
  return (
    <Theatre
      player={player}
      room={room}
      groups={{ count: shown.length, columns: isPair ? 3 : 1, rows: 1 }}
      panel={
        <>
          <Heading name={change.path} source={change.source} />
          <p aria-label="Kinds of change">
            <Badge kind={change.state} />
            {change.aspects?.map((aspect) => (
              <Badge key={aspect} kind="aspect">{aspect}</Badge>
            ))}
          </p>
          {change.aspects?.length === 0 && (
            <p class="quiet">
              The files differ in nothing that the client shows.
            </p>
          )}
          {change.detail && <p>{change.detail}</p>}
          {versions.map(([label, sprite], at) => (
            <section key={label} aria-label={label}>
              <h2>{label}</h2>
              <SpriteFacts
                sprite={sprite}
                direction={direction ?? 0}
                frame={tracks[at].frame}
              />
            </section>
          ))}
          {change.after && mentions}
        </>
      }
    >
      {(zoom) =>
        shown.map((at) => (
          <div key={at} class="strip">
            {tracks.map(({ poses, frame }, version) => (
              <Figure
                key={version}
                {...{ frame, query, room, zoom }}
                poses={facing(poses, at)}
                caption={`${versions[version][0]} ${
                  captionOf(at, directionCount)
                }`}
              />
            ))}
            {isPair && (
              <Difference
                {...{ room, zoom }}
                poses={tracks.map(({ poses }) =>
                  facing(poses, at).at(compared)
                )}
              />
            )}
          </div>
        ))}
    </Theatre>
  );
}

export function Comparison(
  { change, query }: { change: ShownChange; query: Query },
) {
  const before = useSprite(change.before), after = useSprite(change.after);
  if ((change.before && !before) || (change.after && !after)) return null;
  const versions = [["Before", before], ["After", after]]
    .filter((version): version is Version => version[1] !== undefined);
  return versions.length > 0
    ? <Versions {...{ change, versions, query }} />
    : <Notice>{change.path} cannot be shown. {change.detail}</Notice>;
}
