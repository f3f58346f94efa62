import assert from "node:assert/strict";
import { check, type Diagnostic } from "../../mod.ts";
import type { Example } from "../../src/diagnostics/rule.ts";
import { openGames } from "../../src/loading/open_game.ts";
import type { Features } from "../../src/schema/features.ts";
import { type Folder, outpostWith } from "../support/projects.ts";

/** Each finding is the last word of its rule, and the text of its line. */
export type Case = [name: string, files: Example, findings: string[]];

export function shown({ rule, excerpt, file }: Diagnostic): string {
  return `${rule.split(".").at(-1)}: ${excerpt ?? file}`;
}

/** All findings on the example with these files, but for its own notes. */
export async function findingsOn(files: Example): Promise<Diagnostic[]> {
  using project = outpostWith(files);
  const { diagnostics } = await check([project.root], { notes: true });
  return diagnostics.filter(({ severity, file }) =>
    severity !== "note" || file in files
  );
}

export function testTable(subject: string, cases: Case[]): void {
  for (const [name, files, findings] of cases) {
    Deno.test(`${subject} ${name}`, async () => {
      assert.deepEqual((await findingsOn(files)).map(shown), findings);
    });
  }
}

/** The findings of prototypes and maps, on an engine that has these features. */
export async function findingsWith(
  { root }: Folder,
  features: Partial<Features>,
): Promise<string[]> {
  const found: Diagnostic[] = [];
  for await (const { game, checker, files } of openGames([root], {})) {
    game.profile = {
      ...game.profile,
      features: { ...game.profile.features, ...features },
    };
    for (const file of files) {
      found.push(...checker.checkPrototypes(file).outcome.diagnostics);
      if (file.isMap) {
        found.push(...checker.checkMaps(file).outcome.diagnostics);
      }
    }
  }
  return found.map(shown);
}
