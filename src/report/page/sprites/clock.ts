import { useLayoutEffect, useState } from "npm:preact@11.3.0/hooks";
import type { Timing } from "../../../sprites/timing.ts";
import { cadenceOf } from "../../playback.ts";

/**
 * The milliseconds since playing began, renewed whenever one of these sprites is
 * due for its next frame. Counting from the start lets spare time carry over.
 */
export function useClock(timings: Timing[], isPlaying: boolean): number {
  const [elapsed, setElapsed] = useState(0);
  const cadences = timings.map(cadenceOf).filter((ms) => ms > 0);
  useLayoutEffect(() => {
    if (!isPlaying || cadences.length === 0) return;
    const start = performance.now();
    let timer: ReturnType<typeof setTimeout>;
    const tick = () => {
      const now = performance.now() - start;
      setElapsed(now);
      const wait = Math.min(...cadences.map((ms) => ms - now % ms));
      timer = setTimeout(tick, Math.ceil(wait));
    };
    tick();
    return () => clearTimeout(timer);
  }, [isPlaying, cadences.join()]);
  return elapsed;
}
