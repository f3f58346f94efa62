import type { Severity } from "./diagnostic.ts";

/** Files, by path, to lay over the example project `examples/outpost`. */
export type Example = Record<string, string | Uint8Array>;

/** What every rule has. Each subject adds the checks that it calls. */
export interface Rule {
  /** Public API: never renamed or reused. */
  id: string;
  /** The gravest that it reports by default. */
  severity: Severity;
  docs: {
    /** What holds when the rule is kept, in one sentence. */
    summary: string;
    /** What goes wrong otherwise. */
    why: string;
    bad: Example;
    good: Example;
  };
}
