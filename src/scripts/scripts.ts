import { compareText } from "../diagnostics/diagnostic.ts";
import type { SourceText } from "../diagnostics/source_text.ts";
import { Suggester } from "../diagnostics/suggest.ts";
import { type Side, SIDES } from "../schema/schema.ts";
import { inUtf8 } from "../syntax/encoding.ts";
import {
  type Declared,
  readDeclarations,
  type ScriptFunction,
} from "./declarations.ts";
import { Macros, Preprocessor } from "./preprocessor.ts";
import { ScriptIndex } from "./script_index.ts";

/** The functions of a game's `.fos` files. Nothing is read until a name is asked for. */
export class Scripts {
  #index?: ScriptIndex;
  readonly #modules = new Map<Side, ScriptModule>();

  /** @param load Called once, when first needed. */
  constructor(private readonly load: () => SourceText[]) {}

  get server(): ScriptModule {
    return this.on("server");
  }

  on(side: Side): ScriptModule {
    let module = this.#modules.get(side);
    if (module === undefined) {
      this.#index ??= new ScriptIndex(this.load().map(inUtf8));
      this.#modules.set(side, module = new ScriptModule(this.#index, side));
    }
    return module;
  }

  findOnAnySide(name: string): ScriptFunction | undefined {
    for (const side of SIDES) {
      const [first] = this.on(side).find(name);
      if (first) return first;
    }
    return undefined;
  }

  /** Those of every side, as they are read; a name may come several times. */
  *names(): Generator<string> {
    for (const side of SIDES) yield* this.on(side).names();
  }
}

/** What one side compiles. */
class ScriptModule {
  readonly #macros: Macros;
  readonly #read = new Map<number, Declared>();
  readonly #overloads = new Map<string, ScriptFunction[]>();
  readonly #opaque = new Set<string>();
  readonly #suggester = new Suggester(() => this.names());
  #isInDoubt = false;
  /** The names that have a namespace, by what follows it. */
  #byOwnName?: Map<string, string[]>;

  constructor(private readonly index: ScriptIndex, side: Side) {
    this.#macros = new Macros(
      side,
      index.definers,
      (script) => this.#declaredIn(script),
    );
  }

  /** Whether `Namespace::Name` has an overload that is `wanted`. It reads few scripts if so. */
  has(
    name: string,
    wanted: (overload: ScriptFunction) => boolean = () => true,
  ): boolean {
    const isFound = () => this.#overloads.get(name)?.some(wanted) ?? false;
    if (isFound()) return true;
    for (const script of this.index.opening(namespaceOf(name))) {
      this.#declaredIn(script);
      if (isFound()) return true;
    }
    // The index is only a shortcut: nothing is absent until all has been read.
    this.#readAll();
    return isFound();
  }

  /** Its overloads, in the order of their files' names. It reads every script. */
  find(name: string): ScriptFunction[] {
    this.#readAll();
    return this.#overloads.get(name)?.toSorted((a, b) =>
      compareText(a.span.source.file, b.span.source.file)
    ) ?? [];
  }

  /** Whether the preprocessor may declare a function otherwise than was read. */
  mayHide(name: string): boolean {
    this.#readAll();
    return this.#isInDoubt || this.#opaque.has(namespaceOf(name));
  }

  /** A hint with the nearest name. */
  suggest(name: string): string | undefined {
    this.#readAll();
    this.#byOwnName ??= Map.groupBy(
      [...this.#overloads.keys()].filter((full) => full.includes("::")).sort(),
      (full) => full.slice(namespaceOf(full).length + 2),
    );
    const qualified = this.#byOwnName.get(name)?.[0];
    return qualified
      ? `Write ${qualified}, with its namespace`
      : this.#suggester.suggest(name)?.hint;
  }

  *names(): Generator<string> {
    for (const script of this.index.scripts.keys()) {
      for (const { name } of this.#declaredIn(script).functions) yield name;
    }
  }

  #readAll(): void {
    if (this.#read.size === this.index.scripts.length) return;
    for (const script of this.index.scripts.keys()) this.#declaredIn(script);
  }

  #declaredIn(script: number): Declared {
    let declared = this.#read.get(script);
    if (declared) return declared;
    const preprocessor = new Preprocessor(this.#macros, script);
    declared = readDeclarations(this.index.scripts[script], preprocessor);
    this.#read.set(script, declared);
    this.#isInDoubt ||= preprocessor.isInDoubt;
    for (const namespace of declared.opaque) this.#opaque.add(namespace);
    for (const found of declared.functions) {
      const overloads = this.#overloads.get(found.name);
      if (overloads) overloads.push(found);
      else this.#overloads.set(found.name, [found]);
    }
    return declared;
  }
}

function namespaceOf(name: string): string {
  return name.slice(0, Math.max(0, name.lastIndexOf("::")));
}
