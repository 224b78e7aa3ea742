import { drawSituation } from "@clanmelee/sdk/dungeon/testing";
import { expect, it } from "vitest";
import Magpie from "../src/index.ts";

it.each([
  ["fetches treasure before it leaves", "$..@X", "left"],
  ["pushes a boulder that is in its way", ".@B..X", "right"],
  ["stops at a pit", ".@OX", "wait"],
])("%s", (_, row, action) => {
  expect(new Magpie().act(drawSituation([row]))).toBe(action);
});
