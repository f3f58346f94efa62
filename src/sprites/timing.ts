// How the client plays a sprite.

export interface Timing {
  frameCount: number;
  durationMs: number;
}

/** Of a sprite or a sheet. */
export function timingOf(
  { directions, durationMs }: {
    directions: { frames: unknown[] }[];
    durationMs: number;
  },
): Timing {
  return { frameCount: directions[0].frames.length, durationMs };
}

export function plays({ frameCount, durationMs }: Timing): boolean {
  return frameCount > 1 && durationMs !== 0;
}

/** How long each frame shows. The client divides by this. */
export function frameMsOf({ frameCount, durationMs }: Timing): number {
  return Math.floor(durationMs / frameCount);
}

/** Of a format that gives a rate: whole milliseconds for each frame. */
export function durationOf(frameCount: number, fps: number): number {
  return fps === 0 ? 0 : Math.floor(1000 / fps) * frameCount;
}

/** Whether the client would divide by a frame's time of 0. */
export function isTooFast(timing: Timing): boolean {
  return plays(timing) && frameMsOf(timing) === 0;
}
