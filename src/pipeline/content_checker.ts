// Runs the rules of prototypes and maps, and keeps track of what errors touch.
import {
  Findings,
  type Outcome,
  type Policy,
} from "../diagnostics/findings.ts";
import type { Game } from "../game/game.ts";
import {
  type Dialect,
  dialectOf,
  dialectOfRead,
  rejectsEarlyKey,
} from "../maps/dialect.ts";
import type { GameMap, MapFile } from "../maps/game_map.ts";
import { NumberByPrototype } from "../prototypes/by_prototype.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import type { PrototypeFile } from "../prototypes/prototype_file.ts";
import type { ContentRule, RuleContext } from "../rules/content_rule.ts";
import { CONTENT_RULES } from "../rules/content_rules.ts";
import { closedSectionSet } from "../rules/map/closed_section_set.ts";
import type { ConfigDocument } from "../syntax/config_document.ts";
import { isGrave } from "../syntax/syntax_findings.ts";

export interface CheckedPrototypes {
  outcome: Outcome;
  /** Whether the file's sections can be trusted to be what was meant. */
  isWellFormed: boolean;
  /** Those with an error of their own. */
  failed: ReadonlySet<Prototype>;
}

export interface CheckedMaps {
  outcome: Outcome;
  mapFile: MapFile;
  /** Those with an error of their own, or in their file's structure. */
  failed: Set<GameMap>;
}

/** The kinds of names that a tag can declare. */
const TAGGED_KINDS = ["property", "prototype"];

const NONE = new Set<never>();

enum Soundness {
  Sound = 1,
  Unsound,
}

type Hook = "prototypeFile" | "prototype" | "mapFile" | "map";
type Subject<H extends Hook> = Parameters<NonNullable<ContentRule[H]>>[0];

export class ContentChecker {
  readonly #checked = new Map<PrototypeFile, CheckedPrototypes>();
  readonly #soundness = new NumberByPrototype();
  readonly #hooks = new Map<
    Hook,
    {
      rule: ContentRule;
      check: (subject: never, context: RuleContext) => void;
      context: RuleContext;
    }[]
  >();
  /** Where the rules' findings go now. */
  #findings: Findings;
  /** Whether the file at hand is read as it stands, so that edits can be made. */
  #isFixable = true;

  /** @param isKnownSound An earlier run found no error in these prototypes. */
  constructor(
    private readonly game: Game,
    private readonly policy: Policy,
    private readonly isKnownSound = false,
  ) {
    this.#findings = new Findings(policy);
    const bound = CONTENT_RULES.map((rule) => {
      const severity = policy.rules[rule.id] ?? rule.severity;
      const context: RuleContext = {
        game,
        isListed: severity !== "note" || policy.notes,
        report: (finding) =>
          this.#findings.report(
            rule,
            this.#isFixable ? finding : { ...finding, fix: undefined },
          ),
        passOver: (kind, name) => this.#findings.passOver(kind, name),
        isOutOfSight: (kind, name) => {
          const isHidden = game.gaps[kind] !== undefined ||
            (TAGGED_KINDS.includes(kind) &&
              game.schema.doubtfulNames.has(name));
          if (isHidden) this.#findings.passOver(kind, name);
          return isHidden;
        },
      };
      return { rule, context };
    });
    for (
      const hook of ["prototypeFile", "prototype", "mapFile", "map"] as const
    ) {
      this.#hooks.set(
        hook,
        bound.flatMap(({ rule, context }) =>
          rule[hook] ? { rule, check: rule[hook], context } : []
        ),
      );
    }
  }

  /** Checks a file's prototypes, a map's anchor included, once. */
  checkPrototypes(file: PrototypeFile): CheckedPrototypes {
    let checked = this.#checked.get(file);
    if (checked) return checked;
    const outcome = this.#begin(file.document);
    const only = soleJudgeOf(file), isLegible = only === undefined;
    const isWellFormed = this.#passes("prototypeFile", file, only) &&
      isLegible &&
      file.straySections.length === 0 && !file.document.problems.some(isGrave);
    const failed = file.prototypes.filter((prototype) =>
      !isLegible || !this.#passes("prototype", prototype)
    );
    checked = {
      outcome,
      isWellFormed,
      failed: failed.length > 0 ? new Set(failed) : NONE,
    };
    this.#checked.set(file, checked);
    return checked;
  }

  checkMaps(
    file: PrototypeFile,
    mapFile: MapFile = this.game.maps.read(file),
  ): CheckedMaps {
    const outcome = this.#begin(mapFile.document);
    const only = soleJudgeOf(file) ?? judgeOf(dialectOfRead(mapFile));
    if (only) {
      this.#passes("mapFile", mapFile, only);
      return { outcome, mapFile, failed: new Set(mapFile.maps) };
    }
    const isWellFormed = this.#passes("mapFile", mapFile);
    const failed = mapFile.maps.filter((map) =>
      !this.#passes("map", map) || !isWellFormed
    );
    return { outcome, mapFile, failed: new Set(failed) };
  }

  /** Whether no error touches a prototype or any of its ancestors. */
  isSound(prototype: Prototype): boolean {
    if (this.isKnownSound) return true;
    return (this.#soundness.get(prototype) || this.#judge(prototype)) ===
      Soundness.Sound;
  }

  #judge(prototype: Prototype): Soundness {
    const { file, own, brokenParents, parents } = prototype;
    const { isWellFormed, failed } = this.checkPrototypes(file);
    const isSound = isWellFormed && !failed.has(prototype) &&
      own.rejections.length === 0 && brokenParents.length === 0 &&
      parents.every((parent) => this.isSound(parent));
    const soundness = isSound ? Soundness.Sound : Soundness.Unsound;
    this.#soundness.set(prototype, soundness);
    return soundness;
  }

  #begin({ problems }: ConfigDocument): Outcome {
    this.#findings = new Findings(this.policy);
    this.#isFixable = !problems.some(isGrave);
    return this.#findings.outcome;
  }

  /** Runs a hook of every rule, or `only` one; true if none finds an error. */
  #passes<H extends Hook>(
    hook: H,
    subject: Subject<H>,
    only?: ContentRule,
  ): boolean {
    const errorsBefore = this.#findings.errors;
    this.#hooks.get(hook)!.forEach(({ rule, check, context }) => {
      if (only === undefined || only === rule) check(subject as never, context);
    });
    return this.#findings.errors === errorsBefore;
  }
}

/**
 * The one rule to run on a file in which nearly every line would be a finding,
 * all of one cause: a dialect that differs in more than headers.
 */
function soleJudgeOf(
  { isMap, straySections, prototypes, document }: PrototypeFile,
): ContentRule | undefined {
  const isSuspect = isMap &&
    (straySections.length > 0 ||
      prototypes.some(({ own }) => rejectsEarlyKey(own)));
  return isSuspect ? judgeOf(dialectOf(document)) : undefined;
}

function judgeOf(dialect?: Dialect): ContentRule | undefined {
  return dialect && dialect.name !== "flat" ? closedSectionSet : undefined;
}
