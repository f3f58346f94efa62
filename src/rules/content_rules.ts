import type { ContentRule } from "./content_rule.ts";
import { closedSectionSet } from "./map/closed_section_set.ts";
import { mapConfigSyntax } from "./map/config_syntax.ts";
import { mapIdentity } from "./map/map_identity.ts";
import { multihexMesh } from "./map/multihex_mesh.ts";
import { propertyOverrides } from "./map/property_overrides.ts";
import { prototypeResolution } from "./map/prototype_resolution.ts";
import { sharedPlacementIds } from "./map/shared_placement_ids.ts";
import { limit } from "./project/limit.ts";
import { outputCollision } from "./project/output_collision.ts";
import { unsafePath } from "./project/unsafe_path.ts";
import { acyclicInheritance } from "./prototype/acyclic_inheritance.ts";
import { prototypeConfigSyntax } from "./prototype/config_syntax.ts";
import { identifierCharacters } from "./prototype/identifier_characters.ts";
import { identityPerType } from "./prototype/identity_per_type.ts";
import { inheritanceScope } from "./prototype/inheritance_scope.ts";
import { propertyResolution } from "./prototype/property_resolution.ts";
import { protoReference } from "./prototype/proto_reference.ts";
import { strictValues } from "./prototype/strict_values.ts";

/** Every rule that has a hook for prototypes or maps. */
export const CONTENT_RULES: ContentRule[] = [
  mapConfigSyntax,
  closedSectionSet,
  mapIdentity,
  sharedPlacementIds,
  prototypeResolution,
  propertyOverrides,
  multihexMesh,
  prototypeConfigSyntax,
  identityPerType,
  identifierCharacters,
  inheritanceScope,
  acyclicInheritance,
  propertyResolution,
  strictValues,
  protoReference,
  outputCollision,
  unsafePath,
  limit,
];
