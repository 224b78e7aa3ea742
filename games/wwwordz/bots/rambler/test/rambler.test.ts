import { Table } from "@clanmelee/sdk/wwwordz";
import { expect, it, vi } from "vitest";
import Rambler from "../src/index.ts";

it("keeps the words at the start of a walk, even one that comes back to a cell", () => {
  vi.spyOn(Math, "random").mockReturnValueOnce(0).mockReturnValueOnce(0).mockReturnValueOnce(0.25).mockReturnValue(0);
  expect(new Rambler().findWords(new Table("texx axxx xxxx xxxx"), ["ate", "tea", "teat"])).toEqual(["tea", "teat"]);
});
