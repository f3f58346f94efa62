import { Suggester } from "../diagnostics/suggest.ts";
import { SettingReader } from "../entities/setting_reader.ts";
import type { Features } from "../schema/features.ts";
import type { EntityType, Schema } from "../schema/schema.ts";
import { type ConfigParser, Mode } from "../syntax/config_parser.ts";
import { extensionOf, stemOf } from "../syntax/paths.ts";
import { Prototype } from "./prototype.ts";
import type { PrototypeFile } from "./prototype_file.ts";

/** The prototypes of one type. */
export class Shelf {
  readonly byName = new Map<string, Prototype>();
  readonly suggester: Suggester = new Suggester(() => this.byName.keys());

  #byLowerCase?: Map<string, Prototype>;

  constructor(readonly reader: SettingReader) {}

  /** The first whose id is this one, which must be some prototype's, in any case. */
  firstIgnoringCase(name: string): Prototype {
    this.#byLowerCase ??= new Map(
      [...this.byName].reverse().map((
        [id, first],
      ) => [id.toLowerCase(), first]),
    );
    return this.#byLowerCase.get(name.toLowerCase())!;
  }

  /** By its current id or a former one. */
  find(name: string): Prototype | undefined {
    return this.byName.get(this.reader.type.prototypeRenames.get(name) ?? name);
  }
}

/** Every prototype of a game, maps included. Files must be added in path order. */
export class Catalog {
  readonly files: PrototypeFile[] = [];
  /** Ids of sections that could not be declared: a use is no further fault. */
  readonly doubtfulNames = new Set<string>();
  /** By the name of the section that declares one: `ProtoItem`, `Recipe`. */
  readonly sectionShelves = new Map<string, Shelf>();
  readonly #shelves = new Map<string, Shelf>();
  readonly #nameKey: number;
  readonly #parentKey: number;

  constructor(
    schema: Schema,
    readonly features: Features,
    private readonly parser: ConfigParser,
  ) {
    this.#nameKey = parser.symbols.of("$Name");
    this.#parentKey = parser.symbols.of("$Parent");
    for (const type of schema.types.values()) {
      const shelf = new Shelf(
        new SettingReader(type, schema, parser.symbols, features),
      );
      this.#shelves.set(type.name, shelf);
      // Every side bakes every section, so a type of one side can have none.
      if (!type.hasPrototypes || type.scope !== "Common") continue;
      this.sectionShelves.set(`Proto${type.name}`, shelf);
      if (type.kind === "fixed") this.sectionShelves.set(type.name, shelf);
    }
  }

  shelf(type: EntityType | string): Shelf {
    return this.#shelves.get(typeof type === "string" ? type : type.name)!;
  }

  /** The prototypes, of any type, with this id. */
  named(name: string): Prototype[] {
    return [...this.#shelves.values()].flatMap((shelf) =>
      shelf.find(name) ?? []
    );
  }

  /** @throws {InputError} If the file is past the size limit. */
  add(
    name: string,
    bytes: Uint8Array,
    packs: Pick<PrototypeFile, "prototypePacks" | "mapPacks">,
  ): PrototypeFile {
    const document = this.parser.parse(name, bytes, Mode.TopLevel);
    const file: PrototypeFile = {
      bytes,
      document,
      stem: stemOf(name),
      prototypePacks: packs.prototypePacks,
      mapPacks: packs.mapPacks,
      isMap: false,
      prototypes: [],
      straySections: [],
      strayHeaders: [],
    };
    for (const section of document.sections()) this.#declare(file, section);
    // A file without an anchor may still be meant as a map.
    const isNested = document.nestedSections > 0;
    const isNamedMap = extensionOf(name) === "fomap";
    file.isMap ||= file.prototypes.length === 0
      ? isNested || isNamedMap
      : isNested && isNamedMap;
    if (isNested && !file.isMap) {
      const whole = this.parser.parse(name, bytes);
      file.strayHeaders = whole.sections()
        .filter((section) => whole.key(section).includes("/"))
        .map((section) => whole.span(section));
    }
    this.files.push(file);
    return file;
  }

  #declare(file: PrototypeFile, section: number): void {
    const { document } = file;
    const nameEntry = document.find(section, this.#nameKey);
    const written = nameEntry ? document.value(nameEntry) : file.stem;
    const shelf = this.sectionShelves.get(document.key(section));
    if (shelf === undefined) {
      file.straySections.push(section);
      this.doubtfulNames.add(written);
      return;
    }
    const { type } = shelf.reader;
    const name = type.prototypeRenames.get(written) ?? written;
    const prototype = new Prototype(
      file,
      section,
      name,
      nameEntry && name === written
        ? document.valueSymbol(nameEntry)
        : document.symbols.of(name),
      nameEntry,
      document.find(section, this.#parentKey),
      shelf.reader,
      this.features,
    );
    file.prototypes.push(prototype);
    file.isMap ||= type.name === "Map";
    prototype.duplicateOf = shelf.byName.get(name);
    if (!prototype.duplicateOf) shelf.byName.set(name, prototype);
  }
}
