import type { Game } from "../game/game.ts";
import type { Project } from "../project/project.ts";
import type { NotChecked } from "./report.ts";

/** What the check of prototypes and maps had to leave open, and why. */
export function describeGaps(
  project: Project,
  game: Game,
  unchecked: Set<string>,
): NotChecked[] {
  const gaps: NotChecked[] = [];
  for (const [kind, reason] of Object.entries(game.gaps)) {
    const { length } = [...unchecked].filter((name) =>
      name.startsWith(`${kind}:`)
    );
    if (reason && length > 0) {
      gaps.push({ what: `${kind} names`, count: length, reason });
    }
  }
  if (project.isProfileAssumed) {
    gaps.push({
      what: "the engine's revision",
      reason:
        `there is no Engine checkout and no engine is named, so ${game.profile.name} is assumed`,
    });
  }
  return gaps;
}
