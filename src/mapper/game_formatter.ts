// Formats the chosen maps of one project, and tells its report what became of each.
import { InputError } from "../diagnostics/input_error.ts";
import { quote } from "../diagnostics/wording.ts";
import type { OpenGame } from "../loading/open_game.ts";
import type { ReportBuilder } from "../pipeline/report.ts";
import { rewriteFile } from "../project/rewrite.ts";
import type { Prototype } from "../prototypes/prototype.ts";
import { nameOf, type PrototypeFile } from "../prototypes/prototype_file.ts";
import { settings as settingsRule } from "../rules/project/settings.ts";
import { formatFile, type FormattedFile } from "./format_file.ts";
import type { FormatOptions } from "./format_maps.ts";
import {
  type FileFates,
  reportNoMaps,
  ungradedFindings,
} from "./rewrite_report.ts";
import { Speller } from "./speller.ts";
import { unifiedDiff } from "./unified_diff.ts";
import { anchorsInUse, MapVetter, type VettedFile } from "./vetting.ts";

const ROUND_TRIP = {
  id: "map-format.rule.mapper-round-trip",
  severity: "error",
} as const;
const ORDER = {
  id: "map-format.rule.normalized-order",
  severity: "error",
} as const;

/** A map's current id and the one in its text; none for another prototype. */
export function namesOf(
  { type, name, nameEntry, document, file }: Prototype,
): string[] {
  if (type.name !== "Map") return [];
  return [name, nameEntry ? document.value(nameEntry) : file.stem];
}

export class GameFormatter {
  readonly #fates: FileFates = { changes: [], refused: [] };
  readonly #findings = ungradedFindings();
  readonly #vetter: MapVetter;
  readonly #speller: Speller;

  constructor(
    private readonly open: OpenGame,
    private readonly report: ReportBuilder,
    private readonly options: FormatOptions,
  ) {
    this.#vetter = new MapVetter(open.game, open.checker);
    this.#speller = new Speller(open.game.symbols);
  }

  run(): FileFates {
    const files = this.#chooseFiles();
    if (this.#isProjectWhole(files)) {
      const unflattened = this.#findUnflattened(files);
      for (const file of files) this.#format(file, unflattened);
    } else this.#fates.refused = [...files].map(nameOf);
    this.report.add(this.#findings.outcome);
    this.report.engine ??= this.open.game.profile.name;
    return this.#fates;
  }

  readonly #isChosen = (map: Prototype): boolean => {
    const { maps } = this.options;
    return !maps?.length || namesOf(map).some((name) => maps.includes(name));
  };

  #chooseFiles(): Set<PrototypeFile> {
    const { files, project, locationOf } = this.open;
    const mapFiles = files.filter(({ isMap }) => isMap);
    if (mapFiles.length === 0) reportNoMaps(this.report, "");
    const chosen = new Set(
      this.options.maps?.length
        ? mapFiles.filter(({ prototypes }) => prototypes.some(this.#isChosen))
        : mapFiles,
    );
    const passOver = (
      reason: string,
      test: (file: PrototypeFile) => boolean,
    ) => {
      const { length: count } = [...chosen].filter((file) =>
        test(file) && chosen.delete(file)
      );
      if (count > 0) {
        this.report.notChecked.push({ what: "map files", count, reason });
      }
    };
    const ignored = project.policy.ignore.map((source) => new RegExp(source));
    passOver("they are in an archive", (file) => !locationOf(file));
    passOver(
      "the configuration ignores them",
      (file) => ignored.some((pattern) => pattern.test(nameOf(file))),
    );
    return chosen;
  }

  /** Which values are a prototype's is known only if every tag and prototype is. */
  #isProjectWhole([first]: Set<PrototypeFile>): boolean {
    const { project, game: { gaps }, findings } = this.open;
    for (const fault of project.settingsFaults) {
      findings.report(settingsRule, { ...fault, unbakeable: true });
    }
    if (findings.errors > 0) {
      this.report.add(findings.outcome);
      return false;
    }
    const gap = gaps.prototype ?? gaps.property;
    if (gap === undefined || first === undefined) return true;
    this.#findings.report(ROUND_TRIP, {
      at: project.file ?? nameOf(first),
      message:
        `Formatting takes all of a game's prototypes and properties, and ${gap}`,
      hint: project.file
        ? "Run `fobake check` to see which input it is"
        : "Put the map in the folder of its game's .fomain, or below",
    });
    return false;
  }

  #findUnflattened(files: Set<PrototypeFile>): Set<Prototype> {
    const verdicts = new Map<PrototypeFile, boolean>();
    return anchorsInUse(this.open.game, (heir) => {
      const { file } = heir;
      if (!files.has(file) || !this.#isChosen(heir)) return false;
      if (!verdicts.has(file)) verdicts.set(file, this.#canFormat(file));
      return verdicts.get(file)!;
    });
  }

  #canFormat(file: PrototypeFile): boolean {
    const { mapFile, maps, errors } = this.#vetter.vet(file, this.#isChosen);
    if (errors) return false;
    try {
      formatFile(mapFile, maps, {
        speller: this.#speller,
        unflattened: new Set(),
      });
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  #format(file: PrototypeFile, unflattened: Set<Prototype>): void {
    const vetted = this.#vetter.vet(file, this.#isChosen);
    const { mapFile, maps, errors } = vetted;
    for (const { table } of maps) {
      this.report.counts.maps++;
      this.report.counts.placements += table.length;
    }
    if (errors) return this.#refuse(file, errors);
    try {
      const formatted = formatFile(mapFile, maps, {
        speller: this.#speller,
        unflattened,
      });
      if (formatted) this.#change(vetted, formatted);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#findings.reportUnreadable(ROUND_TRIP.id, nameOf(file), error);
      this.#fates.refused.push(nameOf(file));
    }
  }

  #refuse(
    file: PrototypeFile,
    errors: NonNullable<VettedFile["errors"]>,
  ): void {
    this.#fates.refused.push(nameOf(file));
    this.report.add({ diagnostics: errors, unlistedNotes: 0, unchecked: [] });
    if (errors.length > 0) return;
    this.#findings.report(ROUND_TRIP, {
      at: nameOf(file),
      message:
        "The map or one of its prototypes has a fault that leaves its values in doubt",
      hint: "Run `fobake check` with no rule turned off to see it",
    });
  }

  #change({ mapFile }: VettedFile, { bytes, deviations }: FormattedFile): void {
    const { file, document } = mapFile;
    const name = nameOf(file);
    if (!this.options.check) {
      rewriteFile(this.open.locationOf(file)!, bytes);
      return void this.#fates.changes.push({ file: name });
    }
    this.#fates.changes.push({
      file: name,
      diff: unifiedDiff(name, file.bytes, bytes),
    });
    const hint = "Run `fobake fmt`";
    for (const { kind, map, section } of deviations) {
      const [rule, message] = kind === "order"
        ? [ORDER, `The mapper saves this section earlier in ${quote(map.name)}`]
        : [
          ROUND_TRIP,
          `${
            quote(map.name)
          } is not written as the mapper saves it, from this section on`,
        ];
      this.#findings.report(rule, {
        at: document.span(section),
        message,
        hint,
      });
    }
    if (deviations.length > 0) return;
    const message = "The mapper saves no blank lines above the first section";
    this.#findings.report(ROUND_TRIP, { at: document.span(0), message, hint });
  }
}
