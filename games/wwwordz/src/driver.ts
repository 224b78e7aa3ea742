// Runs inside the isolate.
import type { DriverFactory } from "@clanmelee/engine";
import { BotHandle } from "@clanmelee/engine/bots/driver";
import * as sdk from "@clanmelee/sdk/wwwordz";
import { MOST_WORDS_READ, WORDS_A_PAGE } from "./pages.ts";

const { Solver, Table, TABLE_SIZE } = sdk;
const WANTED = 'an array or a Set of strings, such as ["cat", "cats"]';
const ONLY_STRINGS = "strings only. Of your answer, just the first item that is no string is shown here";

/** Shortens a word and keeps it on one line, so that a page of words fits in a reply. A wrong word stays wrong. */
const shortened = (word: string): string => word.slice(0, TABLE_SIZE ** 2 + 1).replaceAll("\n", " ");

const isCollection = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

const createDriver: DriverFactory = (host) => {
  const bot = new BotHandle(host, { modules: { "@clanmelee/sdk/wwwordz": sdk }, base: Solver, baseName: "Solver" });
  let given: string[] = [];
  return bot.driver({
    /** The list and the pages have one word a line. */
    findWords(letters: string, wordList: string): undefined {
      const answer = bot.ask("findWords", new Table(letters), wordList.split("\n"));
      if (!isCollection(answer)) return bot.refuse("findWords", answer, WANTED);
      const words = new Set<string>();
      for (const word of answer) {
        if (typeof word !== "string") return bot.refuse("findWords", [word], ONLY_STRINGS);
        if (words.add(word.toLowerCase()).size === MOST_WORDS_READ) break;
      }
      given = Array.from(words, (word) => `${shortened(word)}\n`);
      return undefined;
    },
    pageFrom: (start: number) => given.slice(start, start + WORDS_A_PAGE).join(""),
  });
};

export default createDriver;
