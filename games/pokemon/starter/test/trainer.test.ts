import { Charmander, Squirtle, viewOf } from "@clanmelee/sdk/pokemon";
import { expect, it } from "vitest";
import MyTrainer from "../src/index.ts";

it("brings one to six Pokemon", () => {
  const team = new MyTrainer().chooseTeam();
  expect(team.length).toBeGreaterThanOrEqual(1);
  expect(team.length).toBeLessThanOrEqual(6);
});

it("never picks a move without power points", () => {
  const squirtle = new Squirtle();
  squirtle.moves[0]!.pp = 0;
  const action = new MyTrainer().chooseAction(viewOf([squirtle], [new Charmander()]));
  expect([{ move: "hydro pump" }, { move: "bubble" }]).toContainEqual(action);
});
