import type { NameKind, ReportFinding } from "../diagnostics/findings.ts";
import type { Rule } from "../diagnostics/rule.ts";
import type { Game } from "../game/game.ts";
import type { GameMap, MapFile } from "../maps/game_map.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";

export interface RuleContext {
  game: Game;
  report: ReportFinding;
  /** False if its findings are only counted, so that advice would be wasted. */
  isListed: boolean;
  /** Whether an absent input or a broken tag may hold a name not found; if so, it is counted. */
  isOutOfSight(kind: NameKind, name: string): boolean;
  /** Counts a name as not checked. */
  passOver(kind: NameKind, name: string): void;
}

/**
 * A rule of prototypes and maps. An error from a hook holds back the outputs of
 * that hook's subject, and of all that rests on it.
 */
export interface ContentRule extends Rule {
  /** Without a project's prototypes, scripts or resources it sees little or nothing. */
  needsProject?: true;
  /** For every prototype file; a map file's has no nested sections. */
  prototypeFile?(file: PrototypeFile, context: RuleContext): void;
  /** For every prototype, a map's anchor included. */
  prototype?(prototype: Prototype, context: RuleContext): void;
  mapFile?(mapFile: MapFile, context: RuleContext): void;
  map?(map: GameMap, context: RuleContext): void;
}
