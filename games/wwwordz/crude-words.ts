// The words that the build leaves out. The lists are pinned to one version, as the word list's source is.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cuss } from "cuss";
import naughtyWords from "naughty-words/en.json" with { type: "json" };

const readWords = (file: string): Set<string> =>
  new Set(readFileSync(join(import.meta.dirname, file), "utf8").match(/\S+/g));

/** The spellings that a word may have before an ending, as in "shagg-ed", "grop-ing" and "sexi-est". */
function stemsOf(word: string): string[] {
  if (!/[^aeiou][aeiou][^aeiouswxy]$/.test(word)) return [word, word.replace(/e$/, "").replace(/(?<![aeiou])y$/, "i")];
  // A short word always doubles its last letter, so "spiced" and "titer" are other words.
  return [word + word.at(-1)!, ...(word.length > 4 ? [word] : [])];
}

/** The word with its regular forms. Many of them are no words, which does no harm. */
function formsOf(word: string): string[] {
  const endingsOf = (stem: string): string[] => ["es", "ed", "ing", ...(stem.endsWith("i") ? ["er", "est"] : [])];
  return [word, `${word}s`, ...stemsOf(word).flatMap((stem) => endingsOf(stem).map((ending) => stem + ending))];
}

export function crudeWords(): Set<string> {
  // cuss gives 0 to words that are unlikely to be meant crudely, such as "banana".
  const rated = Object.keys(cuss).filter((word) => cuss[word]! > 0);
  const allowed = readWords("allowed-words.txt");
  const listed = new Set([...rated, ...naughtyWords, ...readWords("excluded-words.txt")]).difference(allowed);
  return new Set([...listed].flatMap(formsOf)).difference(allowed);
}
