import { digits } from "../src/diagnostics/wording.ts";
import type { Progress } from "../src/pipeline/run.ts";
import { isTerminal } from "./print.ts";

/** A run that ends sooner shows no progress. */
const QUIET_MS = 400;
const REDRAW_MS = 80;
const ERASE_LINE = "\r\x1b[K";

const LABELS: Record<Progress["stage"], string> = {
  waiting: "Waiting for another bake into this folder",
  listing: "Listing files",
  loading: "Loading prototypes",
  prototypes: "Prototypes",
  maps: "Maps",
  sprites: "Sprites",
  finishing: "Finishing",
};

/** One line that is redrawn. It has no timer, since a run seldom yields to one. */
export class ProgressLine {
  #nextDraw?: number;
  #isShown = false;

  constructor(
    private readonly write: (text: string) => void = writeToTerminal,
    private readonly now: () => number = () => performance.now(),
  ) {}

  readonly onProgress = ({ stage, done, total }: Progress): void => {
    const time = this.now();
    this.#nextDraw ??= time + QUIET_MS;
    // Nothing more is heard of a run while it waits.
    if (time < this.#nextDraw && stage !== "waiting") return;
    this.#nextDraw = time + REDRAW_MS;
    this.#isShown = true;
    const amount = total > 1 ? ` ${digits(done)} of ${digits(total)}` : "";
    this.write(`${ERASE_LINE}${LABELS[stage]}${amount}…`);
  };

  /** Erases the line; the next progress is that of a new run. */
  clear(): void {
    if (this.#isShown) this.write(ERASE_LINE);
    this.#isShown = false;
    this.#nextDraw = undefined;
  }
}

/** Shows the progress of `run` on standard error, if that is a terminal. */
export async function withProgress<T>(
  run: (onProgress: (progress: Progress) => void) => Promise<T>,
): Promise<T> {
  const line = new ProgressLine();
  try {
    return await run(line.onProgress);
  } finally {
    line.clear();
  }
}

function writeToTerminal(text: string): void {
  if (!isTerminal(Deno.stderr)) return;
  Deno.stderr.writeSync(new TextEncoder().encode(text));
}
