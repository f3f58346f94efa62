// Ties findings to the sprites, maps and placements that they are about.
import {
  type Diagnostic,
  SEVERITIES,
  type Severity,
} from "../diagnostics/diagnostic.ts";
import type { GameMap } from "../maps/game_map.ts";
import { type LinkedFinding, nameOf, type SpriteEntry } from "./site.ts";

export function gravestOf(findings: Diagnostic[]): Severity | undefined {
  return SEVERITIES.find((grade) =>
    findings.some(({ severity }) => severity === grade)
  );
}

export class FindingLinks {
  readonly all: LinkedFinding[];
  readonly #byFile: Map<string, LinkedFinding[]>;

  constructor(diagnostics: Diagnostic[]) {
    this.all = diagnostics.map((diagnostic) => ({
      ...diagnostic,
      fix: undefined,
    }));
    this.#byFile = Map.groupBy(this.all, ({ file }) => file);
  }

  /** Gives the sprite's findings. */
  linkSprite(entry: SpriteEntry): LinkedFinding[] {
    const findings = this.#byFile.get(entry.source) ?? [];
    for (const finding of findings) finding.sprite = nameOf(entry);
    return findings;
  }

  /** Gives the map's findings: those in its anchor and in its placements. */
  linkMap(
    { name, document, prototype, table, ids }: GameMap,
  ): LinkedFinding[] {
    const findings = this.#byFile.get(document.source.file);
    if (findings === undefined) return [];
    const headerOf = (section: number) => document.lineOf(section);
    // By the line of its header, the id of each placement; the anchor has none.
    const owners = new Map<number, string | undefined>();
    for (const { section, index } of table.all) {
      owners.set(headerOf(section), `${ids[index]}`);
    }
    owners.set(prototype.document.lineOf(prototype.section), undefined);
    const headers = document.sections().map(headerOf);
    // Both lists are in the order of their lines.
    let next = 0;
    return findings.filter((finding) => {
      while (headers[next] <= (finding.line ?? 0)) next++;
      const header = headers[Math.max(next - 1, 0)];
      if (!owners.has(header)) return false;
      finding.map = name;
      finding.placement = next > 0 ? owners.get(header) : undefined;
      return true;
    });
  }
}
