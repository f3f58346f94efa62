import type { Core } from "../core/core.ts";
import { Mirror, Region } from "../core/region.ts";

/** Where the kernels work on one map after another. */
export class PlacementRoom {
  /** Of the document. A file may have thousands of maps. */
  readonly records: Mirror;
  readonly numbers: Mirror;
  /** Of a `PlacementTable`. */
  readonly rows: Mirror;
  /** For what one call is given or needs, and for what it lists. */
  readonly work: Region;
  readonly list: Region;

  constructor(readonly core: Core) {
    this.records = new Mirror(core);
    this.numbers = new Mirror(core);
    this.rows = new Mirror(core);
    this.work = new Region(core);
    this.list = new Region(core);
  }
}
