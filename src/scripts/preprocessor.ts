import { type Side, SIDES } from "../schema/schema.ts";
import { extensionOf } from "../syntax/paths.ts";
import { evaluateCondition } from "./conditions.ts";

const DIRECTIVE = /^#\s*(\w*)\s*(\w*)([^]*)$/;
const COMMENT_OR_CONTINUATION = /\/\/.*|\/\*[^]*?(?:\*\/|$)|\\\r?\n/g;

/** The macros of one side's scripts, which are compiled as one text. */
export class Macros {
  /** For each name, its texts in turn, each with the script that gave it. */
  readonly #histories = new Map<string, { script: number; text?: string }[]>();

  /** For each name, how many of its definers have been read. */
  readonly #settled = new Map<string, number>();

  /**
   * A macro reaches into later scripts. Those that change one are read when it is
   * first looked at, so that any script can be read without all before it.
   *
   * @param definers As `ScriptIndex` has them.
   * @param read Follows a script's directives, unless that was done.
   */
  constructor(
    side: Side,
    private readonly definers: Map<string, number[]>,
    private readonly read: (script: number) => void,
  ) {
    for (const name of SIDES) {
      this.set(-1, name.toUpperCase(), name === side ? "1" : "0");
    }
  }

  /** Without `text`, the macro is undefined. */
  set(script: number, name: string, text?: string): void {
    this.#settle(script, name);
    const history = this.#histories.get(name) ?? [];
    history.push({ script, text });
    this.#histories.set(name, history);
  }

  get(script: number, name: string): string | undefined {
    this.#settle(script, name);
    return this.#histories.get(name)?.findLast((change) =>
      change.script <= script
    )?.text;
  }

  /** Whether any script may make a macro of this word. */
  mayDefine(word: string): boolean {
    return this.definers.has(word);
  }

  #settle(before: number, name: string): void {
    const definers = this.definers.get(name) ?? [];
    for (
      let next = this.#settled.get(name) ?? 0;
      definers[next] < before;
      next++
    ) {
      this.#settled.set(name, next + 1);
      this.read(definers[next]);
    }
  }
}

/** Follows the directives of one script. */
export class Preprocessor {
  /** Whether the text after the last directive is compiled. */
  isActive = true;
  /** A condition could not be decided, or text that is no script is included. */
  isInDoubt = false;
  /** For each open `#if`, whether a later branch may still be taken. */
  readonly #open: { wasActive: boolean; isUntaken: boolean }[] = [];

  /** @param script Its place in the order of compiling. */
  constructor(
    readonly macros: Macros,
    private readonly script: number,
  ) {}

  readonly #macro = (name: string) => this.macros.get(this.script, name);

  /** @param line From its `#` on. */
  follow(line: string): void {
    const [, directive, name, rest] = DIRECTIVE.exec(
      line.replace(COMMENT_OR_CONTINUATION, " "),
    )!;
    if (["if", "ifdef", "ifndef"].includes(directive)) {
      this.#open.push({ wasActive: this.isActive, isUntaken: this.isActive });
    }
    const block = this.#open.at(-1);
    if (directive === "endif") {
      this.isActive = this.#open.pop()?.wasActive ?? true;
    } else if (block && /^(?:if|el)/.test(directive)) {
      this.isActive = block.isUntaken && this.#holds(directive, name, rest);
      block.isUntaken &&= !this.isActive;
    } else if (!this.isActive) return;
    else if (directive === "define") this.macros.set(this.script, name, rest);
    else if (directive === "undef") this.macros.set(this.script, name);
    else if (directive === "include") {
      this.isInDoubt ||= extensionOf(rest.trim().slice(1, -1)) !== "fos";
    }
  }

  #holds(directive: string, name: string, rest: string): boolean {
    if (directive === "else") return true;
    if (directive === "ifdef") return this.#macro(name) !== undefined;
    if (directive === "ifndef") return this.#macro(name) === undefined;
    const holds = evaluateCondition(name + rest, this.#macro);
    this.isInDoubt ||= holds === undefined;
    return holds ?? false;
  }
}
