import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "@clanmelee/runner";
import { marked, type MarkedToken } from "marked";

export const PAGES = globSync(["README.md", "docs/*.md", "games/*/README.md"], { cwd: ROOT }).sort();
export const STUDENTS = "docs/students.md";
export const INSTRUCTORS = "docs/instructors.md";
export const OPERATIONS = "docs/operations.md";
export const API = "docs/api.md";
export const GAME_GUIDE = "docs/adding-a-game.md";

export interface Block {
  page: string;
  language: string;
  text: string;
  /** The code that the text before the block ends with, such as a file's name. */
  label: string | undefined;
}

/** At any depth, in the order of reading. */
function tokensOf(page: string): MarkedToken[] {
  const tokens: MarkedToken[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), "utf8")), (token) => {
    tokens.push(token as MarkedToken);
  });
  return tokens;
}

export const find = <Type extends MarkedToken["type"]>(page: string, type: Type) =>
  tokensOf(page).filter((token): token is Extract<MarkedToken, { type: Type }> => token.type === type);

export const BLOCKS = PAGES.flatMap((page): Block[] => {
  let label: string | undefined;
  return tokensOf(page).flatMap((token) => {
    if (token.type === "paragraph") label = /`([^`]+)`:?$/.exec(token.text)?.[1];
    return token.type === "code" ? { page, language: token.lang ?? "", text: token.text, label } : [];
  });
});

export const commandsIn = ({ text }: Block): string[] =>
  text
    .split("\n")
    .map((line) => line.replace(/(^|\s+)# .*/, ""))
    .filter(Boolean);
