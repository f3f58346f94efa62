/** How an engine's formats differ from those of revision 2026-08. */
export interface Features {
  /** Baked maps start with `FOMB` and a version. */
  mapHeader: boolean;
  /** A client map lists the server's strings too, sorted by text. */
  clientMapHasServerStrings: boolean;
  /** The client's prototype pack lists the server's strings too. */
  clientPackHasServerStrings: boolean;
  /** Types and prototypes are written in the order of their names' hashes. */
  sortedPrototypes: boolean;
  /** An ancestor that is reached twice applies only the first time. */
  ancestorAppliesOnce: boolean;
  /** `MultihexLines` are walked from each mesh cell, not only the anchor. */
  walksLinesFromMesh: boolean;
  /** A migration rule may name an action: `Rename`, `Remove` or `Transform`. */
  acceptsMigrationActions: boolean;
  /** A rule for a property or a prototype must name one. */
  refusesBareMigrations: boolean;
  /** Archives, and images other than PNG, TGA and FOFRM, need a build option. */
  importersAreOptions: boolean;
  /** A placement's own `Static` and `Hidden` choose the client's items. */
  placementChoosesClientItems: boolean;
  /** An item that is not static may not override what is never synchronized. */
  refusesUnsyncedOverrides: boolean;
  /** An id may not hold white space. */
  refusesSpacesInIds: boolean;
  /** A section may not set a property by both its former and its current name. */
  refusesBothNames: boolean;
  /** A property's `Min` and `Max` bound its value. */
  clampsToRange: boolean;
  /** A custom entity has `ExplicitlyPersistent`, as the engine's own do. */
  customEntitiesMayPersist: boolean;
  /** The server neither resets an item's `Count` nor merges stacks. */
  leavesStacksToScripts: boolean;
}

export const NO_FEATURES: Features = {
  mapHeader: false,
  clientMapHasServerStrings: false,
  clientPackHasServerStrings: false,
  sortedPrototypes: false,
  ancestorAppliesOnce: false,
  walksLinesFromMesh: false,
  acceptsMigrationActions: false,
  refusesBareMigrations: false,
  importersAreOptions: false,
  placementChoosesClientItems: false,
  refusesUnsyncedOverrides: false,
  refusesSpacesInIds: false,
  refusesBothNames: false,
  clampsToRange: false,
  customEntitiesMayPersist: false,
  leavesStacksToScripts: false,
};
