/** @jsxRuntime automatic */
/** @jsxImportSource npm:preact@11.3.0 */
// One direction of a sprite on its stage, with a caption.
import { useMemo } from "npm:preact@11.3.0/hooks";
import { type Box, directionNames } from "../../geometry.ts";
import type { Pose } from "../../playback.ts";
import { useSite } from "../hooks.ts";
import type { Query } from "../route.ts";
import { imageOf, maskedImageOf } from "./pixels.ts";
import { Stage } from "./stage.tsx";

/** A direction's caption: `2 SE`. */
export function captionOf(direction: number, directionCount: number): string {
  return directionCount > 1
    ? `${direction} ${directionNames(directionCount)[direction]}`
    : "";
}

export function Figure({ caption, poses = [], frame, query, ...stage }: {
  caption: string;
  poses?: Pose[];
  frame: number;
  query: Query;
  room: Box;
  zoom: number;
  isFlipped?: boolean;
}) {
  const { hitValue } = useSite();
  const pose = poses.at(frame), isMasked = query.mask === "on";
  const image = useMemo(
    () =>
      pose &&
      (isMasked ? maskedImageOf(pose.frame, hitValue) : imageOf(pose.frame)),
    [pose, isMasked],
  );
  const trail = poses.map(({ travel }) => travel);
  return (
    <figure>
      <Stage {...stage} at={pose} image={image} trail={trail} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
