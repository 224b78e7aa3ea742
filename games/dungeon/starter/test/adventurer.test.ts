import { drawSituation } from "@clanmelee/sdk/dungeon/testing";
import { expect, it } from "vitest";
import MyAdventurer from "../src/index.ts";

it("heads for the exit", () => {
  expect(new MyAdventurer().act(drawSituation(["X.@."]))).toBe("left");
});

it("goes round a pit", () => {
  // prettier-ignore
  const situation = drawSituation([
    "@OX",
    "...",
  ]);

  expect(new MyAdventurer().act(situation)).toBe("down");
});
