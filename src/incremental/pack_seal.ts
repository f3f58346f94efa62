// Most bakes find most packs untouched. A seal shows that with one digest of the
// stamps of a pack's sources and outputs, so its jobs need not even be planned.
import type { Receipt } from "../bake/output_folder.ts";
import { type Sighting, SourceReader } from "../bake/source_log.ts";
import { NO_STAMP } from "../bake/stamp.ts";
import { type Digest, digestOfNumbers, digestOfText } from "../core/digest.ts";
import type { Outcome } from "../diagnostics/findings.ts";
import type { Run } from "../pipeline/run.ts";
import type { Pack } from "../project/pack.ts";
import { describeListing } from "./world.ts";

/** What a pack whose every output is right adds to a run. */
export interface SealedPack {
  outputs: string[];
  outcomes: Outcome[];
  sprites: number;
}

/** Lists are joined, since one string parses much faster than thousands. */
interface Data extends Omit<SealedPack, "outputs"> {
  key: Digest;
  sources: string;
  outputs: string;
  stamps: Digest;
}

const SEPARATOR = "\0";

/** The pack as an earlier bake left it, if nothing of it has been touched since. */
export function readSeal(run: Run, pack: Pack): SealedPack | undefined {
  const { out, trustsCache, writable } = run.bake!;
  const mayHold = trustsCache && out.mode === "update" &&
    writable.has(pack.name);
  const data = mayHold ? out.page<Data>(pageOf(pack))?.data : undefined;
  if (data === undefined || data.key !== keyOf(run, pack)) return undefined;
  const reader = new SourceReader(), outputs = data.outputs.split(SEPARATOR);
  const stamps = [
    ...data.sources.split(SEPARATOR).map((path) =>
      reader.stampOf(pack.files.get(path)!)
    ),
    ...outputs.map((path) => out.stampOfOwn(path)),
  ];
  return digestOfNumbers(stamps) === data.stamps
    ? { ...data, outputs }
    : undefined;
}

/** Seals a pack whose every output is right, if stamps alone can vouch for it. */
export function writeSeal(
  run: Run,
  pack: Pack,
  { outputs, outcomes, sprites }: SealedPack,
  { sightings, receipts }: { sightings: Sighting[]; receipts: Receipt[] },
): void {
  const stamps = [
    ...sightings.map(([, stamp]) => stamp),
    ...receipts.map(([, stamp, digest]) =>
      digest === undefined ? stamp : NO_STAMP
    ),
  ];
  if (stamps.includes(NO_STAMP)) return;
  const data: Data = {
    key: keyOf(run, pack),
    sources: sightings.map(([path]) => path).join(SEPARATOR),
    outputs: outputs.join(SEPARATOR),
    stamps: digestOfNumbers(stamps),
    outcomes,
    sprites,
  };
  run.bake!.out.keepPage(pageOf(pack), { data, blobs: [] });
}

function pageOf({ name }: Pack): string {
  return `seal ${name}`;
}

function keyOf({ project, bake }: Run, { listings }: Pack): Digest {
  return digestOfText(
    [bake!.cacheKey, project.fingerprint, ...listings.map(describeListing)]
      .join(),
  );
}
