import { Table } from "@clanmelee/sdk/wwwordz";
import { expect, it } from "vitest";
import MySolver from "../src/index.ts";

const table = new Table(`
  c a x x
  x x t x
  d x x s
  x x o g`);

const wordsFrom = (wordList: string[]) => [...new MySolver().findWords(table, wordList)];

it("finds a word that turns a corner", () => {
  expect(wordsFrom(["cat"])).toEqual(["cat"]);
});

it("leaves out a word whose letters do not touch", () => {
  expect(wordsFrom(["dog"])).toEqual([]);
});

it("uses no cell twice", () => {
  expect(wordsFrom(["tat"])).toEqual([]);
});
