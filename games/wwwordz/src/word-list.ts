import { readFileSync } from "node:fs";
import { join } from "node:path";

export interface WordList {
  /** One word a line. */
  text: string;
  /** In alphabetical order. */
  words: readonly string[];
}

// Holds from this file and from the bundles alike: all lie three folders below the root.
export const wordListFile = (): string => join(import.meta.dirname, "../../../games/wwwordz/dist/words.txt");

let loaded: WordList | undefined;

/** Read on first use, so that processes that play other games never pay for it. */
export function wordList(): WordList {
  if (!loaded) {
    const text = readFileSync(wordListFile(), "utf8");
    loaded = { text, words: text.split("\n") };
  }
  return loaded;
}
