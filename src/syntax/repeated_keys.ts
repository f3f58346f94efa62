import { Field, Kind } from "../../assembly/protocol/config.ts";
import type { ConfigDocument } from "./config_document.ts";

const SPACE = 0x20;

/** Leaves one entry for each key of a section: `=` replaces, `+=` extends. */
export function applyRepeats(document: ConfigDocument): void {
  for (const section of [0, ...document.sections()]) {
    /** For each key, the entry that stands, then those that append to it. */
    const chains = new Map<number, number[]>();
    for (let at = section + 1; at < document.sectionEnd(section); at++) {
      if (!document.isEntry(at)) continue;
      const chain = chains.get(document.keySymbol(at));
      if (chain && document.field(at, Field.Kind) === Kind.Append) {
        chain.push(at);
        document.setField(at, Field.Kind, Kind.Superseded);
        continue;
      }
      if (chain) {
        document.reassignments.push({ earlier: chain[0], later: at });
        document.setField(chain[0], Field.Kind, Kind.Superseded);
      }
      chains.set(document.keySymbol(at), [at]);
    }
    for (const chain of chains.values()) {
      if (chain.length > 1) joinValues(document, chain);
    }
  }
}

function joinValues(document: ConfigDocument, chain: number[]): void {
  const { symbols } = document;
  const parts = chain
    .map((entry) => symbols.bytes(document.valueSymbol(entry)).slice())
    .filter((part, index) => index === 0 || part.length > 0);
  const size = parts.reduce((sum, part) => sum + part.length + 1, -1);
  const joined = new Uint8Array(size).fill(SPACE);
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length + 1;
  }
  document.setField(chain[0], Field.Value, symbols.ofBytes(joined));
}
