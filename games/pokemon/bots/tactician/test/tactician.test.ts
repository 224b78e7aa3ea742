import { Bulbasaur, Charmander, Rattata, Squirtle, viewOf } from "@clanmelee/sdk/pokemon";
import { expect, it } from "vitest";
import Tactician from "../src/index.ts";

it("answers fire with water, or else with what is not weak to it", () => {
  const team = [new Charmander(), new Bulbasaur(), new Rattata(), new Squirtle()];
  const view = viewOf(team, [new Charmander()]);
  team[0]!.takeDamage(100);
  expect(new Tactician().chooseReplacement(view)).toBe(3);
  team[3]!.takeDamage(100);
  expect(new Tactician().chooseReplacement(view)).toBe(2);
});
