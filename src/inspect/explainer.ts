import { Buffer } from "node:buffer";
import { GameReader } from "../baked/game_reader.ts";
import type { BakedName } from "../baked/names.ts";
import { ruleOfOutput } from "../baked/rules.ts";
import { compareText } from "../diagnostics/diagnostic.ts";
import { InputError } from "../diagnostics/input_error.ts";
import type { Game } from "../game/game.ts";
import { loadGame } from "../loading/load_game.ts";
import { describeGaps } from "../pipeline/not_checked.ts";
import type { Side } from "../schema/schema.ts";
import type { InspectedEntity } from "./inspection.ts";
import type { Deciders } from "./origins.ts";
import type { Subject } from "./subject.ts";

/** Reads blobs with a project's schema, and finds their values in its sources. */
class Explainer {
  readonly reader: GameReader;

  /** @param report Takes the blobs that the schema does not fit. */
  constructor(
    readonly game: Game,
    private readonly side: Side,
    strings: string[],
    private readonly report: (error: InputError) => void,
  ) {
    this.reader = new GameReader(game);
    this.reader.learn(strings);
  }

  /** @param deciders Those of the entity's source, if it still has one. */
  explain(
    type: string,
    blob: Uint8Array,
    deciders?: Deciders,
  ): Pick<InspectedEntity, "properties"> {
    try {
      const values = this.reader.read(blob, type, this.side);
      const properties = values.map(({ property, bytes, text: value }) => {
        const { name, typeName: type } = property;
        const { line, from } = deciders?.get(name) ?? {};
        const follows = line && "value" in line &&
          Buffer.compare(line.value.bytes, bytes) === 0;
        return { name, type, value, ...follows && { from } };
      });
      properties.sort((a, b) => compareText(a.name, b.name));
      return { properties };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.report(error);
      return {};
    }
  }
}

/** `undefined` if there is no project. */
export function explainerFor(
  { project, file, findings, report }: Subject,
  { kind, side }: BakedName,
  strings: string[],
): Explainer | undefined {
  if (project.file === undefined) {
    const reason = "there is no project above the file, and none is named";
    report.notChecked.push({ what: "the properties", reason });
    return undefined;
  }
  const game = loadGame(project, findings);
  report.engine = game.profile.name;
  report.notChecked.push(...describeGaps(project, game, new Set()));
  const { id } = ruleOfOutput(kind);
  const reportUnfit = (error: InputError) =>
    findings.reportUnreadable(id, file.name, error);
  return new Explainer(game, side, strings, reportUnfit);
}
