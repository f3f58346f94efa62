import type { Finding, Findings } from "../../diagnostics/findings.ts";
import type { Rule } from "../../diagnostics/rule.ts";
import type { Pack } from "../../project/pack.ts";
import type { Project } from "../../project/project.ts";
import { PROFILE_NAMES } from "../../schema/profile.ts";
import { onePack } from "../examples.ts";

export const unsupported: Rule = {
  id: "project.rule.unsupported",
  severity: "error",
  docs: {
    summary: "`bake` can write the pack rightly for this engine.",
    why:
      "A guessed layout would be a wrong result, so the pack is refused by name and the others are baked. `check` does not report this.",
    bad: {
      "Outpost.fomain":
        "SpriteMesh.Enabled = True\n[ResourcePack]\nName = Art\nInputDirs = Art\nBakers = Image\n",
    },
    good: onePack("Name = Art", "InputDirs = Art", "Bakers = Image"),
  },
};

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
  if (
    project.isProfileAssumed &&
    pack.settings.bakers.some((baker) => baker !== "RawCopy")
  ) {
    refuse("the engine's revision is unknown", {
      hint: `Check out Engine/, or name one of ${
        PROFILE_NAMES.join(", ")
      } with --engine or in fobake.json`,
    });
  } else if (spriteMeshing && pack.has("Image")) {
    refuse("fobake does not mesh sprites", {
      at: spriteMeshing,
      hint: "Bake this pack with the engine, or turn meshing off",
    });
  }
}
