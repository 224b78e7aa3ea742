import type { Game } from "@clanmelee/engine";
import { botGameParts } from "@clanmelee/engine/bots";
import { explain, narrate } from "./explain.ts";
import { playRound, type PokemonDetails } from "./round.ts";
import { planRounds, type PokemonPlan } from "./plan.ts";
import { settings, type PokemonSettings } from "./settings.ts";

export const pokemon: Game<PokemonSettings, PokemonPlan, PokemonDetails> = {
  id: "pokemon",
  title: "Pokemon Battle",
  noun: "trainer",
  rulesVersion: 2,
  settings,
  // A round's work and its record grow with the square of this.
  entrants: { min: 2, max: 400 },
  driver: "@clanmelee/pokemon/driver",
  starter: "games/pokemon/starter",
  examples: "games/pokemon/bots",
  importable: ["@clanmelee/sdk/pokemon"],
  loadTerminal: () => import("./terminal/index.ts"),
  ...botGameParts(planRounds, "@clanmelee/pokemon/sparring-partner"),
  planRounds,
  play: playRound,
  explain,
  narrate,
};
