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
