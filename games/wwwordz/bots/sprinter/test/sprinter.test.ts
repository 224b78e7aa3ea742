import { Table } from "@clanmelee/sdk/wwwordz";
import { expect, it } from "vitest";
import Sprinter from "../src/index.ts";

it("stops at five letters", () => {
  const found = new Sprinter().findWords(new Table("plan xxte xxxx xxxx"), ["plan", "plane", "planet"]);
  expect([...found]).toEqual(["plan", "plane"]);
});
