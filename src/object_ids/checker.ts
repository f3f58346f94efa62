// The one walk that calls every object-id rule.
import type { Findings, Policy } from "../diagnostics/findings.ts";
import type { ObjectIdRule, ReportAtSpan } from "../rules/object_id_rule.ts";
import { OBJECT_ID_RULES } from "../rules/object_id_rules.ts";
import type { Files } from "./files.ts";
import { Hints } from "./hints.ts";
import type { IdList } from "./id_list.ts";
import { OLD_OPERATOR, refusalOf } from "./refusal.ts";
import type { SkProject } from "./sk_project.ts";
import { type SkText, wholeFile } from "./text.ts";
import type { Workspace } from "./workspace.ts";

type Hook = Exclude<keyof ObjectIdRule, "id" | "severity" | "docs">;
type Listener = [rule: Required<ObjectIdRule>, report: ReportAtSpan];

/** The rule that a file breaks if the system will not give it. */
const UNREADABLE = "project.rule.settings";

/** For callers that have no configuration. */
export const PLAIN_POLICY: Policy = {
  rules: {},
  ignore: [],
  notes: false,
  baking: false,
};

export class ObjectIdChecker {
  readonly #listeners = new Map<Hook, Listener[]>();
  /** Projects can share a file, and each would report its faults. */
  readonly #reported = new Set<string>();
  readonly #hints = new Hints();

  /** @param includes Whether a file's findings are wanted. */
  constructor(
    private readonly findings: Findings,
    private readonly includes: (file: string) => boolean = () => true,
  ) {}

  checkWorkspace({ files, projects, strays }: Workspace): void {
    this.checkFiles(files);
    for (const project of projects) this.#checkProject(project);
    if (projects.length === 0) return;
    for (const file of strays) {
      for (const [rule, report] of this.#on("stray")) {
        rule.stray(file, { report });
      }
    }
  }

  /** The rules that need nothing but an id file's bytes. */
  checkList(list: IdList): void {
    const { text } = list;
    this.#checkText(text);
    for (const [rule, report] of this.#on("list")) rule.list(list, { report });
    for (const entry of list.unusual) {
      for (const [rule, report] of this.#on(entry.fault ? "name" : "entry")) {
        if (entry.fault) rule.name(entry, { text, report });
        else rule.entry(entry, { list, report });
      }
    }
  }

  #checkText(text: SkText): void {
    for (const [rule, report] of this.#on("text")) rule.text(text, { report });
  }

  /** The rules that need no project. */
  checkFiles(files: Files): void {
    for (const [file, error] of files.unreadable) {
      if (!this.includes(file)) continue;
      this.findings.reportUnreadable(UNREADABLE, wholeFile(file), error);
    }
    for (const text of files.texts.values()) this.#checkText(text);
    for (const file of files.idFiles.values()) {
      for (const [rule, report] of this.#on("idFile")) {
        rule.idFile(file, { report });
      }
      this.checkList(file.list);
    }
    for (const setting of [...files.metas.values()].flat()) {
      for (const [rule, report] of this.#on("setting")) {
        rule.setting(setting, { report });
      }
    }
    for (const use of [...files.scripts.values()].flat()) {
      for (const [rule, report] of this.#on("use")) rule.use(use, { report });
      const { literal, operator, text } = use;
      if (!literal.fault || operator === OLD_OPERATOR) continue;
      for (const [rule, report] of this.#on("name")) {
        rule.name(literal, { text, report });
      }
    }
  }

  #checkProject(project: SkProject): void {
    const hints = this.#hints;
    for (const [rule, report] of this.#on("project")) {
      rule.project(project, { project, hints, report });
    }
    for (const owner of project.classes.values()) {
      for (const [rule, report] of this.#on("class")) {
        rule.class(owner, { project, hints, report });
      }
      for (const [rule, report] of this.#on("classFile")) {
        for (const file of owner.idFiles) {
          rule.classFile(file, owner, { project, hints, report });
        }
      }
    }
    for (const use of project.uses) {
      const refusal = refusalOf(use, project);
      if (refusal === undefined) continue;
      for (const [rule, report] of this.#on("refusal")) {
        rule.refusal(refusal, { use, project, hints, report });
      }
    }
  }

  #on(hook: Hook): Listener[] {
    let listeners = this.#listeners.get(hook);
    if (listeners === undefined) {
      listeners = OBJECT_ID_RULES.filter((rule) => hook in rule)
        .map((rule) => [rule as Required<ObjectIdRule>, this.#reporter(rule)]);
      this.#listeners.set(hook, listeners);
    }
    return listeners;
  }

  #reporter(rule: ObjectIdRule): ReportAtSpan {
    return (finding) => {
      const { source: { file }, start } = finding.at;
      const key = `${rule.id} ${start} ${file}`;
      if (!this.includes(file) || this.#reported.has(key)) return;
      this.#reported.add(key);
      this.findings.report(rule, finding);
    };
  }
}
