import { drawSituation } from "@clanmelee/sdk/dungeon/testing";
import { expect, it } from "vitest";
import Champion from "../src/index.ts";

it("walks round a boulder to push it into the pit", () => {
  // prettier-ignore
  const situation = drawSituation([
    "...####",
    ".B@O..X",
    "#######",
  ]);

  expect(new Champion().act(situation)).toBe("up");
});

it("takes out its key at a door", () => {
  expect(new Champion().act(drawSituation(["@DX"], { inventory: { key: 1 } }))).toBe("equip key");
});

it("draws its sword before it walks towards an enemy", () => {
  expect(new Champion().act(drawSituation(["@...HX"], { inventory: { sword: 1 } }))).toBe("equip sword");
});
