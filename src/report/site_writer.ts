// The files of a report: the page, and the records that it loads.
import { deflateSync } from "node:zlib";
import { SIGNATURE, SiteFolder } from "../bake/site_folder.ts";
import type { Change } from "./change.ts";
import { PAGE_SCRIPT, PAGE_STYLE } from "./page_bundle.ts";
import {
  DATA_CALLBACK,
  dataPathOf,
  type Documents,
  type Slot,
} from "./site.ts";

export const INDEX = "index.html";
const CHANGES = "changes.json";
const RESERVED =
  /^(index\.html|changes\.json|data\/(site|findings|uses|changes|records-\d+)\.js)$/;
/** A map needs sprites from many files, and should load few that it does not show. */
const FILE_CHARACTERS = 256 * 1024;
/** Higher levels take twice the time to save a tenth. */
const DEFLATE_LEVEL = 3;

const PAGE = `<!DOCTYPE html>
<!-- ${SIGNATURE} -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>fobake report</title>
<link rel="icon" href="data:,">
<style>${PAGE_STYLE}</style>
<body>
<noscript>This report needs JavaScript.</noscript>
<script>${PAGE_SCRIPT}</script>
</html>
`;

export class SiteWriter {
  readonly folder: SiteFolder;
  #records: string[] = [];
  #characters = 0;
  #files = 0;

  /** @throws {RunError} If a file of the user's is where one of the report's goes. */
  constructor(root: string) {
    this.folder = new SiteFolder(root, RESERVED, ["", "data/"]);
  }

  /** Stores a record beside those added just before it. */
  add(contents: Uint8Array | string): Slot {
    const record = pack(contents);
    if (this.#characters + record.length > FILE_CHARACTERS) this.#flush();
    this.#characters += record.length;
    return [`records-${this.#files}`, this.#records.push(record) - 1];
  }

  /** Writes the page last, so that it never names a file that is not there yet. */
  finish(documents: Documents, changes?: Change[]): void {
    this.#flush();
    for (const [name, document] of Object.entries(documents)) {
      this.#writeData(name, [pack(JSON.stringify(document))]);
    }
    if (changes) {
      const json = JSON.stringify(
        { generator: SIGNATURE, changes },
        undefined,
        2,
      );
      this.folder.write(CHANGES, `${json}\n`);
    }
    this.folder.write(INDEX, PAGE);
    this.folder.sweep();
  }

  #flush(): void {
    if (this.#records.length === 0) return;
    this.#writeData(`records-${this.#files++}`, this.#records);
    this.#records = [];
    this.#characters = 0;
  }

  /** No text of the project's reaches a script, except inside base64. */
  #writeData(name: string, records: string[]): void {
    const call = `${DATA_CALLBACK}("${name}", ["${records.join('",\n"')}"]);`;
    this.folder.write(dataPathOf(name), `// ${SIGNATURE}\n${call}\n`);
  }
}

function pack(contents: Uint8Array | string): string {
  return deflateSync(contents, { level: DEFLATE_LEVEL }).toString("base64");
}
