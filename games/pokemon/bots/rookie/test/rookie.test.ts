import { Rattata, Squirtle, viewOf } from "@clanmelee/sdk/pokemon";
import { expect, it } from "vitest";
import Rookie from "../src/index.ts";

it("picks only among the moves with power points", () => {
  const squirtle = new Squirtle();
  squirtle.moves[0]!.pp = squirtle.moves[1]!.pp = 0;
  expect(new Rookie().chooseAction(viewOf([squirtle], [new Rattata()]))).toEqual({ move: "bubble" });
});
