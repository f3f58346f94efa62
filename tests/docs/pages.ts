import { marked, type Token } from "npm:marked@18.2.1";
import { ROOT } from "../support/projects.ts";

/** The manual's pages, from the repository's root. */
export const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...[...Deno.readDirSync(`${ROOT}docs`)].map(({ name }) => `docs/${name}`),
].filter((name) => name.endsWith(".md")).sort();

/** Every token of a page, however deep it lies. */
export function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  const text = Deno.readTextFileSync(ROOT + page);
  marked.walkTokens(marked.lexer(text), (token) => void tokens.push(token));
  return tokens;
}

export function codeOf(page: string, language: string): string[] {
  return tokensOf(page).flatMap((token) =>
    token.type === "code" && token.lang === language ? [token.text] : []
  );
}
