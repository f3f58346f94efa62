/** An id of the engine's that describes what is written, and names no fault. */
export interface Behaviour {
  id: string;
  /** What holds, in one sentence. */
  summary: string;
  /** The test file that shows it, from the repository's root. */
  test: string;
}

const BAKE_TESTS = "tests/rules/behaviours_test.ts";

export const BEHAVIOURS: Behaviour[] = [
  {
    id: "map-format.rule.normalized-order",
    summary:
      "Critters load before items whatever the text's order, and `fmt` writes the mapper's order.",
    test: BAKE_TESTS,
  },
  {
    id: "map-format.rule.side-specific-bake",
    summary:
      "A map's server and client files are written together and follow the map, its prototypes and the schema; `verify` reports a pair that does not.",
    test: "tests/verify/verify_test.ts",
  },
  {
    id: "map-format.rule.mapper-round-trip",
    summary:
      "`fmt` emits `$Name` and `[$Name/…]`, keeps `$Text`, flattens inherited map properties and leaves sibling maps byte-exact.",
    test: "tests/mapper/fmt_test.ts",
  },
  {
    id: "map-format.rule.error-aggregation",
    summary:
      "All findings of all files come in one run, and a map with an error writes neither side.",
    test: BAKE_TESTS,
  },
  {
    id: "prototype-format.rule.file-filter",
    summary: "Prototype files are chosen by `Baking.ProtoFileExtensions`.",
    test: BAKE_TESTS,
  },
  {
    id: "prototype-format.rule.inheritance-precedence",
    summary:
      "A later parent overrides an earlier one, and the child overrides all.",
    test: BAKE_TESTS,
  },
  {
    id: "prototype-format.rule.proto-migration",
    summary:
      "An id renamed by a `///@ MigrationRule Proto` tag resolves to the current one, in `$Parent`, `$Proto` and values.",
    test: BAKE_TESTS,
  },
  {
    id: "prototype-format.rule.side-specific-output",
    summary:
      "The server's and the client's prototype packs hold only that side's properties, and the mapper's holds both.",
    test: BAKE_TESTS,
  },
];
