import { join } from "node:path";
import { Findings } from "../diagnostics/findings.ts";
import { RunError } from "../diagnostics/input_error.ts";
import { loadGame } from "../loading/load_game.ts";
import { compareOutputs } from "../pipeline/compare.ts";
import type { Report } from "../pipeline/report.ts";
import { runProject } from "../pipeline/run_project.ts";
import { absoluteOf, statOf } from "../project/disk.ts";
import { openProjectAt, type ProjectOptions } from "../project/project.ts";
import type { Side } from "../schema/schema.ts";
import { stemOf } from "../syntax/paths.ts";
import { requireBakedTree } from "../verify/named_tree.ts";
import type { Change } from "./change.ts";
import { type ChangeContext, ChangeList } from "./changes.ts";
import { FindingLinks, gravestOf } from "./finding_links.ts";
import { sceneOf } from "./scene.ts";
import { narrow, type Scope, scopeOf } from "./scope.ts";
import { type Documents, type MapEntry, nameOf } from "./site.ts";
import { INDEX, SiteWriter } from "./site_writer.ts";
import { SpriteShelf } from "./sprite_shelf.ts";
import { SpriteUses } from "./uses.ts";
import { viewSettingsOf } from "./view_settings.ts";

export interface ReportOptions extends ProjectOptions {
  /** The site's folder. By default, `fobake-report` in the working folder. */
  out?: string;
  /** A baked tree. The report then shows only what differs from it. */
  against?: string;
  /** Limits the report to the packs that this side gets. */
  side?: Side;
}

/** The findings of the run, and what was written. */
export interface WrittenReport extends Report {
  site: {
    /** The page to open. */
    index: string;
    sprites: number;
    maps: number;
    bytes: number;
  };
  /** Absent without `against`. */
  changes?: Change[];
}

/**
 * Writes the visual gate for the project that `path` is or lies in: a site that
 * opens from disk. It replaces an earlier report, and leaves all other files alone.
 *
 * @throws {RunError} If there is no project or no baked tree, if a file of the
 * user's is in the way, or if the site cannot be written.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const out = Deno.makeTempDirSync();
 * const against = "tests/cases/outpost-baked";
 * const { changes } = await writeReport("examples/outpost", { out, against });
 * assert.deepEqual(changes, []);
 * Deno.removeSync(out, { recursive: true });
 * ```
 */
export async function writeReport(
  path: string,
  options: ReportOptions = {},
): Promise<WrittenReport> {
  const { out = "fobake-report", against, side } = options;
  const tree = against === undefined ? undefined : absoluteOf(against);
  if (tree && !statOf(tree)?.isDirectory) {
    throw new RunError(`No such folder: ${against}`);
  }
  const project = await openProjectAt(path, {
    ...options,
    baking: tree !== undefined,
  });
  if (against !== undefined) requireBakedTree(project, against);
  const scope = scopeOf(project, side);
  const site = new SiteWriter(absoluteOf(out));

  const { report, outputs } = await examine(scope, tree);
  const context: ChangeContext = {
    scope,
    site,
    game: loadGame(project, new Findings(project.policy)),
    shelf: new SpriteShelf(project, scope.packs, site),
    view: viewSettingsOf(project),
  };
  const list = tree === undefined
    ? undefined
    : new ChangeList(tree, outputs, context);
  const documents = documentsOf(report, context, list);
  const changes = list &&
    documents.changes.map(({ before: _, after: __, ...change }) => change);
  site.finish(documents, changes);
  return {
    ...report,
    site: {
      index: join(site.folder.root, INDEX),
      sprites: documents.site.sprites.length,
      maps: documents.site.maps.length,
      bytes: site.folder.bytesWritten,
    },
    ...changes && { changes },
  };
}

async function examine(scope: Scope, tree: string | undefined) {
  const { project, packs } = scope;
  if (tree === undefined) {
    return { report: await runProject(project, { packs }, {}), outputs: [] };
  }
  const { report, outputs } = await compareOutputs(project, tree, {
    trustCache: true,
  });
  return { report: narrow(report, scope), outputs };
}

/** Stores the sprites and maps that the report shows, and gives what lists them. */
function documentsOf(
  { diagnostics, summary }: Report,
  context: ChangeContext,
  list: ChangeList | undefined,
): Documents {
  const { scope: { project, side, packs }, game, shelf, site, view } = context;
  const links = new FindingLinks(diagnostics);
  const sprites = shelf.entries.filter((entry) =>
    list?.has(nameOf(entry)) ?? true
  );
  for (const entry of sprites) {
    shelf.store(entry);
    entry.severity = gravestOf(links.linkSprite(entry));
  }

  const uses = new SpriteUses(shelf, sprites);
  const maps: MapEntry[] = [];
  for (const file of game.catalog.files) {
    uses.addPrototypes(file);
    const mapPacks = packs.filter(({ name }) => file.mapPacks.includes(name));
    if (!file.isMap || mapPacks.length === 0) continue;
    for (const map of game.maps.read(file).maps) {
      uses.addMap(map);
      const shownIn = mapPacks.filter(({ name }) =>
        list?.describeMap(map, name) ?? true
      );
      if (shownIn.length === 0) continue;
      const { name, width, height, document, table } = map;
      const findings = links.linkMap(map);
      maps.push({
        name,
        source: document.source.file,
        width,
        height,
        placementCount: table.length,
        findingCount: findings.length,
        severity: gravestOf(findings),
        slot: site.add(JSON.stringify(sceneOf(map, context))),
      });
    }
  }

  const changes = list?.list();
  return {
    findings: links.all,
    uses: uses.list(),
    changes: changes ?? [],
    site: {
      title: stemOf(project.file!),
      side,
      changeCount: changes?.length,
      geometry: view.geometry,
      hitValue: view.hitValue,
      summary,
      findingCount: diagnostics.length,
      sprites,
      maps,
    },
  };
}
