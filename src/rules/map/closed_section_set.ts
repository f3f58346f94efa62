import { hintAmong } from "../../diagnostics/suggest.ts";
import { quote } from "../../diagnostics/wording.ts";
import { dialectOfRead } from "../../maps/dialect.ts";
import type { MapFile, StraySection } from "../../maps/game_map.ts";
import { ANCHOR, CURRENT_MAP } from "../../maps/map_reader.ts";
import { isGrave } from "../../syntax/syntax_findings.ts";
import type { ContentRule } from "../content_rule.ts";
import { camp, item } from "../examples.ts";

export const closedSectionSet: ContentRule = {
  id: "map-format.rule.closed-section-set",
  severity: "error",
  docs: {
    summary:
      "A map file has only `[ProtoMap]`, `[<owner>/Critter]` and `[<owner>/Item]`, where the owner is `$Name` after an anchor, or a map of the file.",
    why:
      "The engine refuses the whole file for one stray section, and bakes nothing from a file without an anchor.",
    bad: camp("[$Name/Door]"),
    good: camp(item(1, "crate", "Hex = 1 1")),
  },
  mapFile(mapFile, { report }) {
    const { file, document, maps } = mapFile;
    let strays = mapFile.strays
      .filter(({ section }) => !document.hasBrokenHeader(section));
    const dialect = dialectOfRead(mapFile);
    if (dialect) {
      const at = document.span(dialect.record);
      report({ at, ...DIALECTS[dialect.name], unbakeable: true });
      if (dialect.name !== "flat") return;
      strays = strays.filter(({ section }) =>
        !KINDS.includes(document.key(section))
      );
    }
    const hasNoAnchor = maps.length === 0 && !dialect &&
      !document.problems.some(isGrave);
    if (hasNoAnchor && strays[0]?.reason !== "unknown") {
      report({
        at: document.span(strays[0]?.section ?? 0),
        message: `The file has no [${ANCHOR}] anchor, so it declares no map`,
        hint: `Start it with [${ANCHOR}] and a Size`,
        unbakeable: true,
      });
    }
    // Sections that stray for one reason under one name have one cause.
    const seen = new Set<string>();
    for (const stray of strays) {
      const name = document.key(stray.section);
      const lacksOwner = stray.reason === "before-anchor" ||
        stray.reason === "undeclared-owner";
      const cause = lacksOwner ? name.slice(0, name.indexOf("/") + 1) : name;
      // Only the Map baker minds other prototypes in a map's file.
      const isPrototype = file.mapPacks.length === 0 &&
        file.prototypes.some((other) =>
          other.document.key(other.section) === name
        );
      if (seen.has(cause) || isPrototype || (lacksOwner && maps.length === 0)) {
        continue;
      }
      seen.add(cause);
      report({
        at: document.span(stray.section),
        ...describe(stray, name, mapFile),
        unbakeable: true,
      });
    }
  },
};

const KINDS = ["Critter", "Item"];

const DIALECTS = {
  "flat": {
    message:
      "The map is in the flat dialect, with [Critter] and [Item] headers",
    hint: "Run `fobake migrate` on it",
  },
  "early-flat": {
    message: "The map is in an early flat dialect, with HexX, Width or [Tile]",
    hint: "Convert it with the mapper of an engine that still reads it",
  },
  "sdk": {
    message: "The map is in the SDK dialect, with [Header] and [Objects]",
    hint: "Converting it takes the project's table of prototype numbers",
  },
};

function describe({ reason }: StraySection, name: string, { maps }: MapFile) {
  const slash = name.indexOf("/");
  const owner = name.slice(0, slash), kind = name.slice(slash + 1);
  switch (reason) {
    case "unknown":
      return {
        message: `A map file cannot have a section ${quote(name)}`,
        hint: hintAmong(name, [ANCHOR]) ??
          `Use [${ANCHOR}], [$Name/Critter] or [$Name/Item]`,
      };
    case "unknown-nested":
      return {
        message: `A map holds critters and items, not ${quote(kind)}`,
        hint: hintAmong(kind, KINDS) ?? "Use Critter or Item",
      };
    case "before-anchor":
      return {
        message: `${CURRENT_MAP} stands for the map above, and there is none`,
        hint: `Move the section below its [${ANCHOR}]`,
      };
    case "undeclared-owner":
      return {
        message: `The file declares no map ${quote(owner)}`,
        hint: hintAmong(owner, [CURRENT_MAP, ...maps.map((map) => map.name)]),
      };
  }
}
