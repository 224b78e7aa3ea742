import { dungeon } from "@clanmelee/dungeon";
import type { Game } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { mazeRunner } from "@clanmelee/maze-runner";
import { pokemon } from "@clanmelee/pokemon";
import { wwwordz } from "@clanmelee/wwwordz";

export const games: readonly Game[] = [melee, pokemon, dungeon, mazeRunner, wwwordz];

export function gameById(id: string): Game {
  const game = games.find((candidate) => candidate.id === id);
  if (!game) throw new Error(`There is no game "${id}". Choose from: ${games.map((known) => known.id).join(", ")}.`);
  return game;
}
