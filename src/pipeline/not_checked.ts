import type { Game } from "../game/game.ts";
import type { Project } from "../project/project.ts";
import { CONTENT_RULES } from "../rules/content_rules.ts";
import type { NotChecked } from "./report.ts";

// Why a name goes unchecked although no input is out of sight.
const BROKEN_TAG = "a tag that may declare them has an error";
const PREPROCESSED = "a macro or an #include may declare them";

/** What the check of prototypes and maps had to leave open, and why. */
export function describeGaps(
  project: Project,
  game: Game,
  unchecked: Set<string>,
): NotChecked[] {
  const gaps: NotChecked[] = [];
  if (project.file === undefined) {
    gaps.push({
      what: "the rules that need a project",
      reason: "there is no project",
      rules: CONTENT_RULES.filter((rule) => rule.needsProject).map(({ id }) =>
        id
      ),
    });
  }
  if (game.unmatched.length > 0) {
    gaps.push({
      what: `the configured ${[...new Set(game.unmatched)].join(", ")}`,
      reason: "the game has no such property or prototype",
    });
  }
  for (const kind of Object.keys(game.gaps) as (keyof Game["gaps"])[]) {
    const { length } = [...unchecked].filter((name) =>
      name.startsWith(`${kind}:`)
    );
    if (length === 0) continue;
    // That a script cannot be read shows on loading them, which a rebake may not need.
    if (kind === "function") game.scripts.on("server");
    const reason = game.gaps[kind] ??
      (kind === "function" ? PREPROCESSED : BROKEN_TAG);
    gaps.push({ what: `${kind} names`, count: length, reason });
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
