import type { Game } from "@clanmelee/engine";
import { gameById } from "@clanmelee/registry";
import { gamesOf, type Candidate } from "@clanmelee/runner";
import { DEFAULT_GAME } from "./options.ts";

/** Picks the game that most of the packages are for, so that a stray one in a class only fails by itself. */
export async function chooseGame(candidates: readonly Candidate[]): Promise<Game> {
  const votes = (await gamesOf(candidates)).filter((game) => game !== undefined);
  const groups = [...Map.groupBy(votes, (game) => game).values()].sort((a, b) => b.length - a.length);
  const leaders = groups.filter((group) => group.length === groups[0]!.length).map((group) => group[0]!);
  if (leaders.length > 1) {
    const choices = leaders.map(({ id, title }) => `\`--game ${id}\` for ${title}`).sort();
    throw new Error(`These packages are for different games. Leave some out, or give ${choices.join(" or ")}.`);
  }
  return leaders[0] ?? gameById(DEFAULT_GAME);
}
