import type { Finding } from "../../diagnostics/findings.ts";
import { quote } from "../../diagnostics/wording.ts";
import type { ContentRule } from "../content_rule.ts";
import { onePack } from "../examples.ts";
import { isPlainPath } from "../../syntax/paths.ts";

export const unsafePath: ContentRule = {
  id: "project.rule.unsafe-path",
  severity: "error",
  docs: {
    summary:
      "No pack name, map name or archive member leads outside the output folder.",
    why:
      "An archive from elsewhere could otherwise overwrite any file. Names are judged as Windows reads them too, so that the result is the same everywhere.",
    bad: onePack("Name = ../Art", "InputDirs = Art", "Bakers = Image"),
    good: onePack("Name = Art", "InputDirs = Art", "Bakers = Image"),
  },
  prototype({ type, name, nameSpan }, { report }) {
    // A slash in an id is another rule's finding.
    if (type.name !== "Map" || name.includes("/")) return;
    const finding = describeUnsafe(`${name}.fomap`, "name", name);
    if (finding) report({ at: nameSpan, ...finding });
  },
};

/**
 * What to report if an output's path, or the name of one file or folder, is not
 * plainly inside its folder.
 */
export function describeUnsafe(
  output: string,
  kind: "path" | "name",
  shown: string = output,
): Omit<Finding, "at"> | undefined {
  if (
    isPlainPath(output) && !(kind === "name" && /\/|^\.fobake$/i.test(output))
  ) {
    return undefined;
  }
  const character = (kind === "name" ? /[/\\:\0]/ : /[\\:\0]/).exec(output)
    ?.[0];
  return {
    hint: character &&
      `Write it without ${
        character === "\0" ? "NUL" : `the character ${character}`
      }`,
    message: `The ${kind} ${quote(shown)} could lead outside the output folder`,
    unbakeable: true,
  };
}
