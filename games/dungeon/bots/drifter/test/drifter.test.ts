import { drawSituation } from "@clanmelee/sdk/dungeon/testing";
import { expect, it } from "vitest";
import Drifter from "../src/index.ts";

it("keeps its right hand on the wall", () => {
  const drifter = new Drifter();

  expect(drifter.act(drawSituation(["...", ".@.", "..."]))).toBe("right");
  expect(drifter.act(drawSituation(["...", "..@", "..."]))).toBe("down");
});

it("turns back at a pit", () => {
  expect(new Drifter().act(drawSituation([".@O"]))).toBe("left");
});
