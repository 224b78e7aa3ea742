import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface WordList {
  /** One word a line. */
  text: string;
  /** In alphabetical order. */
  words: readonly string[];
}

// This path is right both here and in the bundles, since all are three folders below the root.
export const wordListFile = (): string => join(import.meta.dirname, "../../../games/wwwordz/dist/words.txt");

let loaded: WordList | undefined;

/** The list is read on first use, so that processes that play other games never pay for it. */
export function wordList(): WordList {
  if (!loaded) {
    const text = readFileSync(wordListFile(), "utf8");
    loaded = { text, words: text.split("\n") };
  }
  return loaded;
}
