import { Rattata, Squirtle, viewOf } from "@clanmelee/sdk/pokemon";
import { expect, it } from "vitest";
import Slugger from "../src/index.ts";

it("uses its hardest move while it lasts", () => {
  const view = viewOf([new Squirtle()], [new Rattata()]);
  expect(new Slugger().chooseAction(view)).toEqual({ move: "hydro pump" });
  view.me.active.moves[1]!.pp = 0;
  expect(new Slugger().chooseAction(view)).toEqual({ move: "water gun" });
});
