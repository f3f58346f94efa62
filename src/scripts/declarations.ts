// The global functions of one AngelScript file. Bodies are passed over.
import { withScratch } from "../core/core.ts";
import type { SourceText, Span } from "../diagnostics/source_text.ts";
import { Lexer } from "./lexer.ts";
import type { Preprocessor } from "./preprocessor.ts";

export interface ScriptFunction {
  /** With its namespaces: `Outpost::Alarm`. */
  name: string;
  /** The types as the engine compares them: `void(Critter, bool)`. */
  signature: string;
  /** The names in `[[…]]`. */
  attributes: string[];
  span: Span;
}

export interface Declared {
  functions: ScriptFunction[];
  /** Namespaces in which a macro or a typedef may shape a declaration. */
  opaque: Set<string>;
}

/** What makes no difference to a binding: handles, nullability, modifiers. */
const IMMATERIAL = ["const", "shared", "@", "?", "+"];
const WORD = /^\w/;

export function readDeclarations(
  source: SourceText,
  preprocessor: Preprocessor,
): Declared {
  return withScratch((core) =>
    readTokens(new Lexer(core, source, preprocessor), source, preprocessor)
  );
}

function readTokens(
  lexer: Lexer,
  source: SourceText,
  preprocessor: Preprocessor,
): Declared {
  const declared: Declared = { functions: [], opaque: new Set() };
  const outer: string[] = [];
  let namespace = "";
  /** The tokens of the declaration so far, and where each starts. */
  const head: string[] = [], starts: number[] = [];
  let parentheses = 0, isInitializer = false;

  for (let token; (token = lexer.next()) !== "";) {
    if (token === "{" && (parentheses > 0 || isInitializer)) {
      lexer.skipBlock();
      continue;
    }
    if (token !== "{" && token !== "}" && token !== ";") {
      if (token === "(") parentheses++;
      else if (token === ")") parentheses--;
      else if (token === "=" && parentheses === 0) isInitializer = true;
      if (isInitializer) continue;
      if (token === "typedef" || preprocessor.macros.mayDefine(token)) {
        declared.opaque.add(namespace);
      }
      head.push(token);
      starts.push(lexer.start);
      continue;
    }

    if (token === "}") namespace = outer.pop() ?? "";
    else if (token === "{" && head[0] === "namespace") {
      outer.push(namespace);
      namespace = qualify(namespace, head.slice(1).join(""));
    } else if (token === "{") {
      const found = readHead(head);
      if (found) {
        const { nameAt, signature, attributes } = found, start = starts[nameAt];
        const span = source.span(start, start + head[nameAt].length);
        declared.functions.push({
          name: qualify(namespace, head[nameAt]),
          signature,
          attributes,
          span,
        });
      }
      lexer.skipBlock();
    }
    head.length = starts.length = parentheses = 0;
    isInitializer = false;
  }
  return declared;
}

function qualify(namespace: string, name: string): string {
  return namespace === "" ? name : `${namespace}::${name}`;
}

/** Nothing if it is that of a class, an interface or an enum. */
function readHead(head: string[]) {
  const attributes: string[] = [];
  let at = 0;
  while (head[at] === "[") {
    const { parts, end } = splitGroup(head, at + 1);
    attributes.push(...parts.map(([name]) => name));
    at = end + 1;
  }
  const open = head.indexOf("(", at);
  if (open < at + 2) return undefined;
  const returned = spell(head.slice(at, open - 1));
  const parameters = splitGroup(head, open).parts.map(typeOf).join(", ");
  const signature = `${returned}(${parameters === "void" ? "" : parameters})`;
  return { nameAt: open - 1, signature, attributes };
}

/** What the bracket at `open` holds, split at its own commas, and the token after. */
function splitGroup(tokens: string[], open: number) {
  const parts: string[][] = [[]];
  let at = open + 1, isInDefault = false;
  for (let depth = 0, angles = 0; at < tokens.length; at++) {
    const token = tokens[at], part = parts.at(-1)!;
    if (token === "(" || token === "[") depth++;
    else if ((token === ")" || token === "]") && depth-- === 0) break;
    else if (token === "=") isInDefault = true;
    // In a default value, these compare.
    else if ((token === "<" || token === ">") && !isInDefault) {
      angles += token === "<" ? 1 : -1;
    }
    if (token === "," && depth === 0 && angles === 0) {
      parts.push([]);
      isInDefault = false;
    } else part.push(token);
  }
  return { parts, end: at + 1 };
}

/** A parameter without its name and default value. */
function typeOf(parameter: string[]): string {
  const end = parameter.indexOf("=");
  const tokens = end < 0 ? parameter : parameter.slice(0, end);
  const isNamed = WORD.test(tokens.at(-1) ?? "") && tokens.length > 1 &&
    ![":", "const"].includes(tokens.at(-2)!);
  return spell(isNamed ? tokens.slice(0, -1) : tokens);
}

function spell(type: string[]): string {
  return type.filter((token) => !IMMATERIAL.includes(token)).join("").replace(
    /^::/,
    "",
  );
}
