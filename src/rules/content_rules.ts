import type { ContentRule } from "./content_rule.ts";
import { critterBlocked } from "./content/critter_blocked.ts";
import { critterOverlap } from "./content/critter_overlap.ts";
import { directionUnits } from "./content/direction_units.ts";
import { duplicateKey } from "./content/duplicate_key.ts";
import { duplicatePlacement } from "./content/duplicate_placement.ts";
import { inertScript } from "./content/inert_script.ts";
import { mapEntry } from "./content/map_entry.ts";
import { missingHex } from "./content/missing_hex.ts";
import { reference } from "./content/reference.ts";
import { renamedProperty } from "./content/renamed_property.ts";
import { slotConflict } from "./content/slot_conflict.ts";
import { textEncoding } from "./content/text_encoding.ts";
import { bounds } from "./map/bounds.ts";
import { closedSectionSet } from "./map/closed_section_set.ts";
import { mapConfigSyntax } from "./map/config_syntax.ts";
import { hiddenStaticItems } from "./map/hidden_static_items.ts";
import { mapIdentity } from "./map/map_identity.ts";
import { multihexLinesRuntime } from "./map/multihex_lines_runtime.ts";
import { multihexMesh } from "./map/multihex_mesh.ts";
import { ownershipReferences } from "./map/ownership_references.ts";
import { propertyOverrides } from "./map/property_overrides.ts";
import { prototypeResolution } from "./map/prototype_resolution.ts";
import { runtimeMaterialization } from "./map/runtime_materialization.ts";
import { sharedPlacementIds } from "./map/shared_placement_ids.ts";
import { staticItems } from "./map/static_items.ts";
import { limit } from "./project/limit.ts";
import { outputCollision } from "./project/output_collision.ts";
import { unsafePath } from "./project/unsafe_path.ts";
import { acyclicInheritance } from "./prototype/acyclic_inheritance.ts";
import { prototypeConfigSyntax } from "./prototype/config_syntax.ts";
import { identifierCharacters } from "./prototype/identifier_characters.ts";
import { identityPerType } from "./prototype/identity_per_type.ts";
import { inheritanceScope } from "./prototype/inheritance_scope.ts";
import { initScriptSignature } from "./prototype/init_script_signature.ts";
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
  ownershipReferences,
  staticItems,
  bounds,
  hiddenStaticItems,
  runtimeMaterialization,
  multihexMesh,
  multihexLinesRuntime,
  prototypeConfigSyntax,
  identityPerType,
  identifierCharacters,
  inheritanceScope,
  acyclicInheritance,
  propertyResolution,
  strictValues,
  initScriptSignature,
  protoReference,
  reference,
  mapEntry,
  missingHex,
  duplicateKey,
  textEncoding,
  slotConflict,
  critterBlocked,
  critterOverlap,
  inertScript,
  directionUnits,
  duplicatePlacement,
  renamedProperty,
  outputCollision,
  unsafePath,
  limit,
];
