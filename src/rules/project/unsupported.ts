import type { Finding, Findings } from "../../diagnostics/findings.ts";
import type { Rule } from "../../diagnostics/rule.ts";
import { quote } from "../../diagnostics/wording.ts";
import type { Pack } from "../../project/pack.ts";
import type { Project } from "../../project/project.ts";
import type { Obstacle } from "../../schema/obstacles.ts";
import { PROBED } from "../../schema/probes.ts";
import { PROFILE_NAMES } from "../../schema/profile.ts";
import { extensionOf } from "../../syntax/paths.ts";
import { onePack } from "../examples.ts";

/** That of the newest engine whose changes are known. */
const NEWEST_MARKER = 90;
/** The build option that each optional format needs, by its extension. */
const IMPORTER_OPTIONS = new Map([
  ["fr0", "FO_IMAGE_FRM"],
  ..."frm rix art spr zar til mos bam".split(" ")
    .map((name) => [name, `FO_IMAGE_${name.toUpperCase()}`] as const),
]);
const ARCHIVE_OPTIONS = new Map([
  ["dat", "FO_DATA_SOURCE_DAT"],
  ["zip", "FO_DATA_SOURCE_ZIP"],
  ["bos", "FO_DATA_SOURCE_ZIP"],
]);

export const unsupported: Rule = {
  id: "project.rule.unsupported",
  severity: "error",
  docs: {
    summary: "`bake` can write the pack rightly for this engine.",
    why:
      "A guessed layout would be a wrong result, so the pack is refused by name and the others are baked. `check` lists the sources that it cannot judge as not checked. An engine newer than any that fobake knows is a warning.",
    bad: {
      "Outpost.fomain":
        "SpriteMesh.Enabled = True\n[ResourcePack]\nName = Art\nInputDirs = Art\nBakers = Image\n",
    },
    good: onePack("Name = Art", "InputDirs = Art", "Bakers = Image"),
  },
};

/** Refuses a pack whose right bytes are not known. */
export function checkSupport(
  project: Project,
  pack: Pack,
  findings: Findings,
): void {
  const refuse = (reason: string, rest: Partial<Finding>) =>
    findings.report(unsupported, {
      at: pack.settings.span,
      message: `Cannot bake the pack ${pack.name}: ${reason}`,
      unbakeable: true,
      ...rest,
    });
  const { spriteMeshing } = project.settings;
  const obstacle = project.profile().obstacles
    .find(({ bakers }) => bakers.some((baker) => pack.has(baker)));
  const unread = findUnreadInput(project, pack);
  if (
    project.isProfileAssumed &&
    pack.settings.bakers.some((baker) => baker !== "RawCopy")
  ) {
    refuse("the engine's revision is unknown", {
      hint: `Check out Engine/, or name one of ${
        PROFILE_NAMES.join(", ")
      } with --engine or in fobake.json`,
    });
  } else if (obstacle) {
    refuse(obstacle.reason, { hint: "Bake this pack with the engine" });
  } else if (unread) {
    const [path, option] = unread;
    refuse(
      `the engine reads ${quote(path)} only with ${option}, which is off`,
      {
        hint: `Set ${option} ON in CMakeLists.txt, or leave the file out`,
      },
    );
  } else if (spriteMeshing && pack.has("Image")) {
    refuse("fobake does not mesh sprites", {
      at: spriteMeshing,
      hint: "Bake this pack with the engine, or turn meshing off",
    });
  }
}

/** Warns of an engine that may have changed in ways that no probe shows. */
export function checkEngineAge(project: Project, findings: Findings): void {
  const { marker = 0 } = project.profile();
  if (marker <= NEWEST_MARKER) return;
  findings.report(unsupported, {
    at: `Engine/${PROBED.common}`,
    severity: "warning",
    message:
      `The engine's compatibility marker is ${marker}; the newest that fobake knows is ${NEWEST_MARKER}`,
    hint:
      "Run `fobake verify` on the engine's own bake before relying on fobake's",
  });
}

/** Why the sources of a baker cannot be judged, if they cannot. */
export function hindranceOf(
  project: Project,
  baker: string,
): Obstacle | undefined {
  return project.profile().obstacles.find(({ bakers, hidesSources }) =>
    hidesSources && bakers.includes(baker)
  );
}

/** An archive or an image that this build of the engine has no reader for. */
function findUnreadInput(
  project: Project,
  pack: Pack,
): [path: string, option: string] | undefined {
  const profile = project.profile();
  if (!profile.features.importersAreOptions) return undefined;
  const search = (
    options: Map<string, string>,
    paths: Iterable<string>,
  ): ReturnType<typeof findUnreadInput> => {
    const off = new Map(
      [...options].filter(([, name]) => !profile.hasOption(name)),
    );
    for (const path of paths) {
      const option = off.get(extensionOf(path));
      if (option) return [path, option];
    }
  };
  const archives = pack.settings.inputs.filter(({ kind }) =>
    kind === "archive"
  );
  return search(ARCHIVE_OPTIONS, archives.map(({ path }) => path)) ??
    search(IMPORTER_OPTIONS, pack.has("Image") ? pack.files.keys() : []);
}
