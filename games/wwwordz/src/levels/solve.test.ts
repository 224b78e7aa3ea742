import { Table } from "@clanmelee/sdk/wwwordz";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "./solve.ts";
import { trace } from "../rules/trace.ts";

test("a word joins neighbours, uses each cell once, and has three letters or more", () => {
  const words = ["at", "candle", "cat", "cats", "cup", "sort", "tend", "tent", "tsr"];
  expect(solve(new Table("cats reno idlu mpgh"), words)).toEqual(["candle", "cats", "tend", "cat"]);
});

test("a word may take all sixteen cells, and is listed once however many paths spell it", () => {
  const words = ["aaa", "a".repeat(16), "a".repeat(17)];
  expect(solve(new Table("abcd hgfe ijkl ponm"), ["abcdefghijklmnop"])).toEqual(["abcdefghijklmnop"]);
  expect(solve(new Table("aaaa xxxx xxxx xxxx"), words)).toEqual(["aaa"]);
});

test("the solver finds exactly the words that can be traced one by one", async () => {
  const text = (minLength, maxLength) => fc.string({ unit: fc.constantFrom("a", "b", "c", "z"), minLength, maxLength });
  await fc.assert(
    fc.property(text(16, 16), fc.uniqueArray(text(1, 8), { size: "medium" }), (letters, words) => {
      const table = new Table(letters);
      const traceable = words.sort().filter((word) => word.length >= 3 && trace(table, word));
      expect(solve(table, words).sort()).toEqual(traceable);
    }),
  );
});
