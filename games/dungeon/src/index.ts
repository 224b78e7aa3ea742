import type { Game, RoundPlan } from "@clanmelee/engine";
import { botGameParts, planAlike } from "@clanmelee/engine/bots";
import { explain, narrate } from "./explain.ts";
import { playRound, type DungeonDetails } from "./round.ts";
import { settings, type DungeonSettings } from "./settings.ts";

const planRounds = (seed: string, { repeat, design }: DungeonSettings): RoundPlan[] =>
  planAlike(seed, repeat, design ? "custom" : "campaign");

export const dungeon: Game<DungeonSettings, RoundPlan, DungeonDetails> = {
  id: "dungeon",
  title: "Let's Amazing",
  noun: "adventurer",
  rulesVersion: 1,
  settings,
  entrants: { min: 1, max: 1000 },
  driver: "@clanmelee/dungeon/driver",
  starter: "games/dungeon/starter",
  examples: "games/dungeon/bots",
  importable: ["@clanmelee/sdk/dungeon"],
  isPlayedInBrowser: true,
  ...botGameParts(planRounds),
  planRounds,
  play: playRound,
  explain,
  narrate,
};
