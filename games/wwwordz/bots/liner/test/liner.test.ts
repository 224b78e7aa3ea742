import { Table } from "@clanmelee/sdk/wwwordz";
import { expect, it } from "vitest";
import Liner from "../src/index.ts";

it("reads forwards, backwards and aslant, but not round a corner", () => {
  const found = new Liner().findWords(new Table("star xuxx xxnx xxxx"), ["nut", "rats", "star", "sun"]);
  expect(found).toEqual(["rats", "star", "sun"]);
});
