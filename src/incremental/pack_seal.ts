// Most bakes find most packs untouched. A seal shows that with one digest of the
// stamps of a pack's sources and outputs, so its jobs need not even be planned.
import type { Receipt } from "../bake/output_folder.ts";
import type { Sighting } from "../bake/source_log.ts";
import { NO_STAMP, type Stamp } from "../bake/stamp.ts";
import {
  listLocations,
  type LocationList,
  StampSurvey,
} from "../bake/stamp_survey.ts";
import type { Destination } from "../bake/destination.ts";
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
  /** Of its sources and outputs. */
  locations: LocationList;
  stamps: Digest;
}

/** The seals of a run's packs. Their files are stamped from construction on. */
export class Seals {
  readonly #seals = new Map<Pack, Seal>();
  readonly #survey: StampSurvey;

  constructor(out: Destination, packs: Pack[]) {
    for (const pack of packs) {
      const seal = out.page<Seal>(pageOf(pack))?.data;
      if (seal) this.#seals.set(pack, seal);
    }
    this.#survey = new StampSurvey(
      Array.from(this.#seals.values(), ({ locations }) => locations),
    );
  }

  /** Whether the pack has a seal that only a touched file could break. */
  mayHold(run: Run, pack: Pack): boolean {
    const seal = this.#seals.get(pack);
    return seal !== undefined && run.bake!.writable.has(pack.name) &&
      seal.key === keyOf(run, pack);
  }

  /** A pack whose seal `mayHold`, as an earlier bake left it, if it still is so. */
  confirm(pack: Pack): SealedPack | undefined {
    const seal = this.#seals.get(pack)!;
    const stamps = digestOfNumbers(this.#survey.stampsOf(seal.locations));
    return stamps === seal.stamps ? seal : undefined;
  }

  close(): void {
    this.#survey.close();
  }
}

/** Seals a pack whose every output is right, if stamps alone can vouch for it. */
export function writeSeal(
  run: Run,
  pack: Pack,
  { outcomes, sprites, sightings, receipts }: Omit<SealedPack, "outputs"> & {
    sightings: Sighting[];
    /** By the output's path. */
    receipts: Map<string, Receipt>;
  },
): void {
  const { out } = run.bake!, stamps = new Map<string, Stamp>();
  for (const [path, stamp] of sightings) {
    // The members of an archive have its stamp, as each was when it was read.
    const { location } = pack.files.get(path)!;
    if (stamp === NO_STAMP || (stamps.get(location) ?? stamp) !== stamp) return;
    stamps.set(location, stamp);
  }
  for (const [path, [, stamp, digest]] of receipts) {
    if (digest !== undefined) return;
    stamps.set(`${out.root}/${path}`, stamp);
  }
  const data: Seal = {
    key: keyOf(run, pack),
    locations: listLocations([...stamps.keys()]),
    stamps: digestOfNumbers([...stamps.values()]),
    outputs: receipts.size,
    outcomes,
    sprites,
  };
  out.keepPage(pageOf(pack), { data, blobs: [] });
}

function pageOf({ name }: Pack): string {
  return `seal ${name}`;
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
