import { RunError } from "../diagnostics/input_error.ts";
import type { Declarations, TagFault } from "./declarations.ts";
import { type Features, NO_FEATURES } from "./features.ts";
import august2026 from "./profiles/2026-08.json" with { type: "json" };

/** What fobake knows of one revision of the engine. */
export interface Profile {
  /** A built-in profile's name, or `checkout`. */
  name: string;
  declarations: Declarations;
  features: Features;
  /** The checkout's tags that cannot be used. */
  faults: TagFault[];
}

const BUILT_IN: Record<string, Declarations> = {
  "2026-08": august2026 as unknown as Declarations,
};

/** What `check` assumes of a project that does not say. */
export const ASSUMED_PROFILE = "2026-08";
export const PROFILE_NAMES = Object.keys(BUILT_IN);

export function builtInProfile(name: string): Profile {
  if (!PROFILE_NAMES.includes(name)) {
    const known = PROFILE_NAMES.join(", ");
    throw new RunError(`Unknown engine "${name}": the profiles are ${known}`);
  }
  return {
    name,
    declarations: BUILT_IN[name],
    features: NO_FEATURES,
    faults: [],
  };
}
