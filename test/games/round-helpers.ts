import { join } from "node:path";
import type { Game, GameSettings, RoundPlan, RoundRecord } from "@clanmelee/engine";
import { ROOT } from "@clanmelee/runner";
import { writePackage } from "../support/clans.ts";
import { runner } from "../support/rounds.ts";
import type { ConformanceFixture } from "./fixture.ts";

/** Plays a game's rounds in real isolates, with the bots seated in the order given. */
export function roundHelpersFor<Settings extends GameSettings, Plan extends RoundPlan, Details>(
  game: Game<Settings, Plan, Details>,
  fixture: ConformanceFixture<Details>,
  usualSeed = "test",
) {
  async function playRounds(locations: string[], changes: object = {}, seed = usualSeed) {
    const settings = game.settings.parse(changes);
    const entrants = await runner.load(game, settings, locations);
    const requests = game.planRounds(seed, settings).map((plan) => ({ game, settings, plan, entrants }));
    return (await runner.playRounds(requests)) as RoundRecord<Details>[];
  }

  return {
    example: (name: string) => join(ROOT, game.examples, name),
    /** A bot that starts each decision with these statements. */
    botThat: (act: string) => writePackage({ "index.js": fixture.bot({ name: "Subject", top: "", act }) }),
    playRounds,
    playRound: async (locations: string[], changes: object = {}) =>
      (await playRounds(locations, { ...changes, repeat: 1 }))[0]!,
  };
}
