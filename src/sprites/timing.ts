// How the client plays a sprite.

export interface Timing {
  frameCount: number;
  durationMs: number;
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
