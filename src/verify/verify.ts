import { packOf } from "../bake/ledger.ts";
import type { Diagnostic } from "../diagnostics/diagnostic.ts";
import { outputFolderOf } from "../pipeline/bake.ts";
import { compareOutputs } from "../pipeline/compare.ts";
import { leftToEngine } from "../pipeline/pack_stage.ts";
import { type Report, ReportBuilder } from "../pipeline/report.ts";
import type { RunOptions } from "../pipeline/run_project.ts";
import { openProjectAt, type ProjectOptions } from "../project/project.ts";
import { unsupported } from "../rules/project/unsupported.ts";
import { imageRule } from "../sprites/rule_ids.ts";
import { BakedTree } from "./baked_tree.ts";
import { requireBakedTree } from "./named_tree.ts";
import { PackVerifier } from "./pack_verifier.ts";

export interface VerifyOptions extends ProjectOptions, RunOptions {
  /** The baked tree. By default, the project's `Baking.BakeOutput`. */
  out?: string;
}

/**
 * Checks the project that `path` is or lies in, and then its baked tree, whoever
 * wrote that: outputs that are corrupt, absent, out of date or without a source.
 * Goes by content, never by times or a cache, and writes nothing.
 *
 * @throws {RunError} If there is no project, or `out` is not a baked tree.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const out = "tests/cases/outpost-baked";
 * const { diagnostics } = await verify("examples/outpost", { out });
 * assert.deepEqual(diagnostics, []);
 * ```
 */
export async function verify(
  path: string,
  options: VerifyOptions = {},
): Promise<Report> {
  const project = await openProjectAt(path, { ...options, baking: true });
  if (options.out) requireBakedTree(project, options.out);
  const out = outputFolderOf(project, options.out);
  const { onProgress } = options;
  const compared = await compareOutputs(project, out, { onProgress });
  const { outputs, report: { diagnostics: all, summary } } = compared;

  // What only the engine can bake is no fault of a tree that the engine baked.
  const isRefusal = ({ rule, severity }: Diagnostic) =>
    rule === unsupported.id && severity === "error" &&
    !project.isProfileAssumed;
  const diagnostics = all.filter((diagnostic) => !isRefusal(diagnostic));
  const { id: misreadId } = imageRule("engine-misread");
  const misread = diagnostics.filter(({ rule }) => rule === misreadId);
  const sources = {
    misread: new Set(misread.map(({ file }) => file)),
    hasErrors: diagnostics.some(({ severity }) => severity === "error"),
  };

  const tree = new BakedTree(project, out);
  const byPack = Map.groupBy(outputs, ({ path }) => packOf(path));
  for (const pack of project.packs) {
    const folder = `${pack.name}/`;
    // An unsafe name may have a slash, and so share its group.
    const own = (byPack.get(packOf(folder)) ?? []).filter(({ path }) =>
      path.startsWith(folder)
    );
    new PackVerifier(tree, pack, own, sources).run();
  }

  const report = new ReportBuilder();
  report.merge({ diagnostics, summary });
  report.add(tree.findings.outcome);
  const withheld = outputs.filter(({ state }) => state === "withheld");
  if (withheld.length > 0) {
    const refusals = all.filter(isRefusal).map(({ message }) => message);
    report.notChecked.push({
      what: "whether outputs are up to date",
      count: withheld.length,
      reason: sources.hasErrors
        ? "errors touch their sources"
        : `only the engine can bake them (${refusals.join("; ")})`,
    });
  }
  const others = leftToEngine(project.packs).flatMap(({ bakers }) => bakers);
  if (others.length > 0) {
    report.notChecked.push({
      what: `the outputs of ${[...new Set(others)].join(", ")}`,
      reason: "only the engine has those bakers",
    });
  }
  return report.build();
}
