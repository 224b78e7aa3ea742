import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Table } from "@clanmelee/sdk/wwwordz";
import { expect, test } from "vitest";
import { crudeWords } from "../../crude-words.ts";
import { pose } from "./index.ts";
import { trace } from "../rules/trace.ts";
import { wordList, wordListFile } from "../word-list.ts";

const { text, words } = wordList();

test("every table is new, and has at least 30 words and a long one", () => {
  const tables = Array.from({ length: 300 }, (_, seed) => pose(String(seed)));
  expect(new Set(tables.map(({ puzzle }) => puzzle)).size).toBe(300);
  expect(tables.filter(({ solution }) => solution.length < 30 || solution[0].length < 7)).toEqual([]);
});

test("a table's solution is all that it holds of the word list", () => {
  const { puzzle, solution } = pose("whole");
  const table = new Table(puzzle);
  expect(solution.toSorted()).toEqual(words.filter((word) => trace(table, word)));
});

// If this changes, raise rulesVersion.
test("the word list and a seed's table are the same on every install", () => {
  expect(hash("sha256", text)).toMatchInlineSnapshot(
    `"ccba07f8f956faec1d16a8a2a6943bdd8dd8fb12998631374b141af6942f30d8"`,
  );
  expect(pose("pinned").puzzle).toMatchInlineSnapshot(`"rsimeeeaafdreder"`);
});

test("the word list has both spellings and everyday words, but no names, and no listed word in any form", () => {
  const known = new Set(words);
  const leftOut = ["london", "bastard", "bastards", "shagged", "groping", "sexiest", "booties", "harlots", "coons"];
  expect([...crudeWords(), ...leftOut].filter((word) => known.has(word))).toEqual([]);
  const kept = ["color", "colour", "spiced", "raccoon", "class", "butter", "trapped", "tested", "assess", "banana"];
  expect(kept.filter((word) => !known.has(word))).toEqual([]);
});

test("the word list keeps its notice", () => {
  for (const file of [join(wordListFile(), "../words-copyright.txt"), join(import.meta.dirname, "../../README.md")]) {
    expect(readFileSync(file, "utf8")).toMatch(/Copyright 2000-2016 by Kevin Atkinson[\s>]+Permission to use/);
  }
});
