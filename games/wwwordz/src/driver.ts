import type { DriverFactory } from "@clanmelee/engine";
import { BotHandle } from "@clanmelee/engine/bots/driver";
import * as sdk from "@clanmelee/sdk/wwwordz";

const { MAX_WORDS, Solver, Table, TABLE_SIZE } = sdk;
const WANTED = 'an array or a Set of strings, such as ["cat", "cats"]';

/** Still wrong if it was, but on one line, and so short that the longest answer fits in a reply. */
const shortened = (word: string): string => word.slice(0, TABLE_SIZE ** 2 + 1).replaceAll("\n", " ");

const isCollection = (value: unknown): value is Iterable<unknown> =>
  typeof value === "object" && value !== null && Symbol.iterator in value;

const createDriver: DriverFactory = (host) => {
  const bot = new BotHandle(host, { modules: { "@clanmelee/sdk/wwwordz": sdk }, base: Solver, baseName: "Solver" });
  return bot.driver({
    /** The list and the reply have one word a line. */
    findWords(letters: string, wordList: string): string {
      const answer = bot.ask("findWords", new Table(letters), wordList.split("\n"));
      if (!isCollection(answer)) return bot.refuse("findWords", answer, WANTED);
      const words = new Set<string>();
      for (const word of answer) {
        if (typeof word !== "string") return bot.refuse("findWords", [word], WANTED);
        if (words.add(word.toLowerCase()).size > MAX_WORDS) {
          bot.refuse("findWords", answer, `at most ${MAX_WORDS} different words, since no table holds more`);
        }
      }
      return Array.from(words, (word) => `${shortened(word)}\n`).join("");
    },
  });
};

export default createDriver;
