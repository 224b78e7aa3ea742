import { Bulbasaur, Charmander, Squirtle, viewOf } from "@clanmelee/sdk/pokemon";
import { expect, it } from "vitest";
import Champion from "../src/index.ts";

it("leaves a bad match-up, but not twice running", () => {
  const champion = new Champion();
  const view = viewOf([new Bulbasaur(), new Squirtle()], [new Charmander()]);
  expect(champion.chooseAction(view)).toEqual({ switchTo: 1 });
  expect(champion.chooseAction(view)).toEqual({ move: "razor leaf" });
});

it("saves its best move when a weaker one will do", () => {
  const view = viewOf([new Squirtle()], [new Charmander()]);
  view.foe.active.hitPoints = 5;
  expect(new Champion().chooseAction(view)).toEqual({ move: "bubble" });
});
