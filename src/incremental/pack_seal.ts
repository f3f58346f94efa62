// Most bakes find most packs untouched. A seal shows that with one digest of the
// stamps of a pack's sources and outputs, so its jobs need not even be planned.
import type { Destination } from "../bake/destination.ts";
import type { Receipt } from "../bake/output_folder.ts";
import type { Sighting } from "../bake/source_log.ts";
import { NO_STAMP, type Stamp } from "../bake/stamp.ts";
import { type FileList, listFiles } from "../bake/stamp_survey.ts";
import { type Digest, digestOfNumbers, digestOfText } from "../core/digest.ts";
import type { Outcome } from "../diagnostics/findings.ts";
import type { Run } from "../pipeline/run.ts";
import type { Pack } from "../project/pack.ts";
import { describeListing } from "./world.ts";

/** What a pack whose every output is right adds to a run. */
export interface SealedPack {
  outputs: number;
  outcomes: Outcome[];
  sprites: number;
}

interface Seal extends SealedPack {
  key: Digest;
  /** Its sources, and its outputs. */
  files: FileList[];
  /** Of the stamps of each of those lists. */
  stamps: Digest[];
}

/** The files that `confirmSeal` will ask a survey about. */
export function sealedFilesIn(out: Destination, { name }: Pack): FileList[] {
  return sealIn(out, name)?.files ?? [];
}

/** Whether the pack has a seal that only a touched file could break. */
export function hasSeal(run: Run, pack: Pack): boolean {
  const { bake } = run;
  const seal = bake?.survey && bake.writable.has(pack.name)
    ? sealIn(bake.out, pack.name)
    : undefined;
  return seal !== undefined && seal.key === keyOf(run, pack);
}

/** A pack that `hasSeal`, as an earlier bake left it, if it still is so. */
export function confirmSeal(
  { bake }: Run,
  { name }: Pack,
): SealedPack | undefined {
  const { out, survey } = bake!, seal = sealIn(out, name)!;
  const holds = seal.files.every((list, at) =>
    digestOfNumbers(survey!.stampsOf(list)) === seal.stamps[at]
  );
  return holds ? seal : undefined;
}

/** Seals a pack whose every output is right, if stamps alone can vouch for it. */
export function writeSeal(
  run: Run,
  pack: Pack,
  { outcomes, sprites, sightings, paths, receipts }:
    & Omit<SealedPack, "outputs">
    & {
      sightings: Sighting[];
      /** Of the outputs, each with its receipt. */
      paths: string[];
      receipts: Receipt[];
    },
): void {
  if (receipts.some(([, , digest]) => digest !== undefined)) return;
  const { out } = run.bake!, { root } = run.project;
  const sources = new Map<string, Stamp>();
  for (const [path, stamp] of sightings) {
    // The members of an archive have its stamp, as each was when it was read.
    const { name, member } = pack.files.get(path)!;
    const file = member ? name.slice(0, -path.length - 1) : name;
    if (stamp === NO_STAMP || (sources.get(file) ?? stamp) !== stamp) return;
    sources.set(file, stamp);
  }
  const data: Seal = {
    key: keyOf(run, pack),
    files: [
      listFiles(root, [...sources.keys()]),
      listFiles(out.root, paths),
    ],
    stamps: [[...sources.values()], receipts.map(([, stamp]) => stamp)].map(
      digestOfNumbers,
    ),
    outputs: paths.length,
    outcomes,
    sprites,
  };
  out.keepPage(pageOf(pack.name), { data, blobs: [] });
}

function sealIn(out: Destination, pack: string): Seal | undefined {
  return out.page<Seal>(pageOf(pack))?.data;
}

function pageOf(pack: string): string {
  return `seal ${pack}`;
}

function keyOf({ project, bake }: Run, { name, listings }: Pack): Digest {
  const { cacheKey, out } = bake!;
  return digestOfText(JSON.stringify([
    cacheKey,
    project.fingerprint,
    project.root,
    out.root,
    out.digestOfLedger(name),
    listings.map(describeListing),
  ]));
}
