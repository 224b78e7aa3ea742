import type { Game, RoundPlan } from "@clanmelee/engine";
import { botGameParts, planAlike } from "@clanmelee/engine/bots";
import { explain, narrate } from "./explain.ts";
import { live } from "./live.ts";
import { playRound, type WordDetails } from "./round.ts";
import { settings, type WordSettings } from "./settings.ts";

const planRounds = (seed: string, { repeat }: WordSettings): RoundPlan[] => planAlike(seed, repeat, "Tables");

export const wwwordz: Game<WordSettings, RoundPlan, WordDetails> = {
  id: "wwwordz",
  title: "WWWordz",
  noun: "solver",
  rulesVersion: 2,
  settings,
  entrants: { min: 1, max: 1000 },
  driver: "@clanmelee/wwwordz/driver",
  starter: "games/wwwordz/starter",
  examples: "games/wwwordz/bots",
  importable: ["@clanmelee/sdk/wwwordz"],
  isPlayedInBrowser: true,
  ...botGameParts(planRounds),
  planRounds,
  play: playRound,
  explain,
  narrate,
  live,
};
