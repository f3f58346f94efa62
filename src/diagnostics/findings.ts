import type { Diagnostic, Edit, Location, Severity } from "./diagnostic.ts";
import type { InputError } from "./input_error.ts";
import type { Rule } from "./rule.ts";
import type { Span } from "./source_text.ts";

/** A range of a text file, or the name of a whole file. */
export type Place = Span | string;

/** What a rule has to say; `Findings` makes a diagnostic of it. */
export interface Finding {
  at: Place;
  message: string;
  hint?: string;
  notes?: { at: Place; message: string }[];
  fix?: Edit[];
  /** For a case milder than the rule's own severity. */
  severity?: Severity;
  /** No right bytes exist, so to a bake this is an error whatever is configured. */
  unbakeable?: boolean;
}

export type ReportFinding = (finding: Finding) => void;

export type NameKind = "resource" | "prototype" | "property" | "function";

/** How the user wants findings graded. Plain data, so that workers can have it. */
export interface Policy {
  rules: Record<string, Severity | "off">;
  /** Sources of regular expressions, for files whose findings are dropped. */
  ignore: string[];
  /** Whether notes are listed, not only counted. */
  notes: boolean;
  baking: boolean;
}

/** The part of `Findings` that is kept when the work is done. Plain data. */
export interface Outcome {
  diagnostics: Diagnostic[];
  /** Notes that were counted and not listed. */
  unlistedNotes: number;
  /** Names that could not be looked up, each as `kind:name`. */
  unchecked: string[];
}

const compiledIgnores = new WeakMap<Policy, RegExp[]>();

/** Collects the findings of one piece of work, graded by the user's policy. */
export class Findings {
  readonly outcome: Outcome = {
    diagnostics: [],
    unlistedNotes: 0,
    unchecked: [],
  };
  /** Only grows, so that a step can tell whether it found any. */
  errors = 0;
  readonly #policy: Policy;

  constructor(policy: Policy) {
    this.#policy = policy;
  }

  report(rule: Pick<Rule, "id" | "severity">, finding: Finding): void {
    const severity = this.#grade(rule, finding);
    if (severity === "off") return;
    if (severity === "error") this.errors++;
    if (severity === "note" && !this.#policy.notes) {
      this.outcome.unlistedNotes++;
      return;
    }
    const { at, message, hint, notes, fix } = finding;
    this.outcome.diagnostics.push({
      rule: rule.id,
      severity,
      message,
      ...locate(at),
      ...hint && { hint },
      ...notes?.length &&
        { notes: notes.map(({ at, message }) => ({ message, ...locate(at) })) },
      ...fix && { fix },
    });
  }

  /** Counts a name that only an absent input could have supplied. */
  passOver(kind: NameKind, name: string): void {
    this.outcome.unchecked.push(`${kind}:${name}`);
  }

  /** Reports an input that could not be read, under `usual` unless it names a rule. */
  reportUnreadable(usual: string, at: Place, error: InputError): void {
    const { rule: id = usual, message, hint } = error;
    const finding = { at, message, hint, unbakeable: true };
    this.report({ id, severity: "error" }, finding);
  }

  #grade(
    rule: Pick<Rule, "id" | "severity">,
    { at, severity, unbakeable }: Finding,
  ): Severity | "off" {
    const policy = this.#policy;
    if (unbakeable && policy.baking) return "error";
    if (policy.ignore.length > 0 && isIgnored(policy, fileOf(at))) return "off";
    return policy.rules[rule.id] ?? severity ?? rule.severity;
  }
}

function isIgnored(policy: Policy, file: string): boolean {
  let patterns = compiledIgnores.get(policy);
  if (patterns === undefined) {
    patterns = policy.ignore.map((source) => new RegExp(source));
    compiledIgnores.set(policy, patterns);
  }
  return patterns.some((pattern) => pattern.test(file));
}

function fileOf(at: Place): string {
  return typeof at === "string" ? at : at.source.file;
}

function locate(at: Place): Location {
  if (typeof at === "string") return { file: at };
  return at.source.locate(at.start, at.end);
}
