import type { Finding } from "../diagnostics/findings.ts";
import type { Rule } from "../diagnostics/rule.ts";
import type { Span } from "../diagnostics/source_text.ts";
import type { MetaSetting } from "../object_ids/class_meta.ts";
import type { IdFile } from "../object_ids/files.ts";
import type { Hints } from "../object_ids/hints.ts";
import type { IdList } from "../object_ids/id_list.ts";
import type { Refusal } from "../object_ids/refusal.ts";
import type { Use } from "../object_ids/script.ts";
import type { SkClass } from "../object_ids/sk_class.ts";
import type { SkProject } from "../object_ids/sk_project.ts";
import type { SkText } from "../object_ids/text.ts";
import type { WrittenName } from "../object_ids/written_name.ts";

/** Every finding has a line: 1 if it is about a whole file. */
export type ReportAtSpan = (finding: Finding & { at: Span }) => void;

type Context<T = unknown> = T & { report: ReportAtSpan };
type InProject<T = unknown> = Context<T & { project: SkProject; hints: Hints }>;

/** A rule for SkookumScript's files. It has the hooks that it needs. */
export interface ObjectIdRule extends Rule {
  /** Each file that was read. */
  text?(text: SkText, context: Context): void;
  /** Each file that is named like an id file, well or not. */
  idFile?(file: IdFile, context: Context): void;
  list?(list: IdList, context: Context): void;
  /** Each entry or use whose name has a fault. */
  name?(written: WrittenName, context: Context<{ text: SkText }>): void;
  /** Each entry without a fault that is a repeat, or more than plain words. */
  entry?(entry: WrittenName, context: Context<{ list: IdList }>): void;
  setting?(setting: MetaSetting, context: Context): void;
  /** Each id of a script, whatever project it is in. */
  use?(use: Use, context: Context): void;
  /** Each id file that there are projects for, but that none takes in. */
  stray?(file: IdFile, context: Context): void;
  project?(project: SkProject, context: InProject): void;
  class?(owner: SkClass, context: InProject): void;
  /** Each id file of each class. */
  classFile?(file: IdFile, owner: SkClass, context: InProject): void;
  /** Each id of a script that a project does not accept. */
  refusal?(refusal: Refusal, context: InProject<{ use: Use }>): void;
}
