import { compareText } from "../diagnostics/diagnostic.ts";
import { SettingReader } from "../entities/setting_reader.ts";
import type { Features } from "../schema/features.ts";
import type { EntityType, Schema } from "../schema/schema.ts";
import { type ConfigParser, Mode } from "../syntax/config_parser.ts";
import { extensionOf, stemOf } from "../syntax/paths.ts";
import { linkParents } from "./inheritance.ts";
import { Prototype } from "./prototype.ts";
import type { PrototypeFile } from "./prototype_file.ts";
import { Shelf } from "./shelf.ts";

/** Every prototype of a game, maps included. Files must be added in path order. */
export class Catalog {
  /** Those added so far, which leaves out any that are still put off. */
  readonly addedFiles: PrototypeFile[] = [];
  /** Ids of sections that could not be declared: a use is no further fault. */
  readonly doubtfulNames = new Set<string>();
  /** By the name of the section that declares one: `ProtoItem`, `Recipe`. */
  readonly sectionShelves = new Map<string, Shelf>();
  readonly #shelves = new Map<string, Shelf>();
  readonly #deferred: (() => void)[] = [];
  /** Files that were put off, and whose parents are being linked. */
  readonly #unlinked: PrototypeFile[] = [];
  readonly #nameKey: number;
  readonly #parentKey: number;
  #declared = 0;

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

  get files(): PrototypeFile[] {
    if (this.#deferred.length === 0) return this.addedFiles;
    for (const declare of this.#deferred.splice(0)) declare();
    return this.addedFiles.sort((a, b) =>
      compareText(a.document.source.file, b.document.source.file)
    );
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
    this.addedFiles.push(file);
    return file;
  }

  /**
   * Puts off adding a file until one of its prototypes is asked for. This is right
   * only for a game known to have no duplicate, stray section or broken parent.
   *
   * @param ids The type and the id of each of its prototypes, in turn.
   */
  defer(ids: string[], add: () => PrototypeFile): void {
    let isAdded = false;
    const declare = () => {
      if (isAdded) return;
      isAdded = true;
      // Linking declares the parents' files, which wait here and not on the stack.
      if (this.#unlinked.push(add()) > 1) return;
      for (const { prototypes } of this.#unlinked) {
        linkParents(this, prototypes);
      }
      this.#unlinked.length = 0;
    };
    this.#deferred.push(declare);
    for (let at = 0; at < ids.length; at += 2) {
      this.shelf(ids[at]).defer(ids[at + 1], declare);
    }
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
      this.#declared++,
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
    prototype.duplicateOf = shelf.add(prototype);
  }
}
