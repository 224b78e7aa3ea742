import { Table } from "@clanmelee/sdk/wwwordz";
import { expect, it } from "vitest";
import Scholar from "../src/index.ts";

it("finds words of any length, and none that needs a cell twice", () => {
  const found = new Scholar().findWords(new Table("unde atsr ndin xxxg"), ["stats", "under", "understanding"]);
  expect([...found]).toEqual(["under", "understanding"]);
});
