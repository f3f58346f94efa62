import { RunError } from "../diagnostics/input_error.ts";
import {
  type Declarations,
  type PropertyDeclaration,
  type TagFault,
} from "./declarations.ts";
import { type Features, NO_FEATURES } from "./features.ts";
import type { Obstacle } from "./obstacles.ts";
import august2026 from "./profiles/2026-08.json" with { type: "json" };

/** What fobake knows of one revision of the engine. */
export interface Profile {
  /** A built-in profile's name, or `checkout`. */
  name: string;
  declarations: Declarations;
  features: Features;
  /** The checkout's tags that cannot be used. */
  faults: TagFault[];
  obstacles: Obstacle[];
  /** The checkout's compatibility marker. */
  marker?: number;
  /** Whether the game's engine is built with an option such as `FO_IMAGE_FRM`. */
  hasOption(name: string): boolean;
}

const AUGUST = august2026 as unknown as Declarations;

const BUILT_IN: Record<string, () => [Declarations, Features]> = {
  "2026-08": () => [AUGUST, NO_FEATURES],
  "2026-10": () => [
    withProperty(AUGUST, "ItemIds", {
      owner: "Map",
      scope: "Common",
      type: "ident[]",
      name: "RemovedStaticItemIds",
      flags: ["Mutable", "PublicSync", "Persistent", "CoreProperty"],
    }),
    {
      ...NO_FEATURES,
      mapHeader: true,
      clientMapHasServerStrings: true,
      clientPackHasServerStrings: true,
      sortedPrototypes: true,
      ancestorAppliesOnce: true,
      walksLinesFromMesh: true,
      acceptsMigrationActions: true,
    },
  ],
};

/** What `check` assumes of a project that does not say. */
export const ASSUMED_PROFILE = "2026-10";
export const PROFILE_NAMES = Object.keys(BUILT_IN);

export function builtInProfile(name: string): Profile {
  if (!PROFILE_NAMES.includes(name)) {
    const known = PROFILE_NAMES.join(", ");
    throw new RunError(`Unknown engine "${name}": the profiles are ${known}`);
  }
  const [tagged, features] = BUILT_IN[name]();
  return {
    name,
    declarations: completeDeclarations(tagged, features),
    features,
    faults: [],
    obstacles: [],
    hasOption: () => true,
  };
}

/** Adds to an engine's tags what its code, not a tag, declares. */
export function completeDeclarations(
  tagged: Declarations,
  features: Features,
): Declarations {
  const shared = ["CustomHolderId", "CustomHolderEntry"];
  if (features.customEntitiesMayPersist) shared.push("ExplicitlyPersistent");
  return {
    ...tagged,
    sharedWithCustomEntities: shared,
    migrationForms: [
      ...features.refusesBareMigrations ? [] : ["bare" as const],
      ...features.acceptsMigrationActions ? ["action" as const] : [],
    ],
  };
}

function withProperty(
  declarations: Declarations,
  after: string,
  added: PropertyDeclaration,
): Declarations {
  const properties = declarations.properties.flatMap((property) =>
    property.owner === added.owner && property.name === after
      ? [property, added]
      : property
  );
  return { ...declarations, properties };
}
