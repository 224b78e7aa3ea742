import { Table } from "@clanmelee/sdk/wwwordz";
import { expect, test } from "vitest";
import { trace } from "../src/rules/trace.ts";
import { afterDrag, afterPress, objectionTo } from "./spelling.ts";

const table = new Table("cats reno idlu mpgh");

test.each([
  ["", "c", "c", "c"],
  ["cat", "s", "cats", "cats"],
  ["cat", "a", "ca", "ca"],
  ["cat", "c", "c", "cat"],
  ["cat", "h", "h", "cat"],
])("after %j, a press on %s spells %s and a drag %s", (before, letter, pressed, dragged) => {
  const after = (step: typeof afterPress) =>
    step(table, trace(table, before)!, trace(table, letter)![0]!)
      .map((cell) => cell.letter)
      .join("");
  expect([after(afterPress), after(afterDrag)]).toEqual([pressed, dragged]);
});

test.each([
  ["at", "A word needs 3 letters or more."],
  ["cat", "You have CAT already."],
  ["tent", "TENT has no path through the table."],
  ["tend", undefined],
])("the objection to %s", (word, objection) => {
  expect(objectionTo(word, table, ["cat"])).toBe(objection);
});
