import { join } from "node:path";
import type { GameAssets } from "@clanmelee/api";
import { readOwnWork } from "@clanmelee/compiler";
import type { Game } from "@clanmelee/engine";
import { readBuiltEntrants, ROOT, starterFiles } from "@clanmelee/runner";
import { zipSync } from "fflate";
import { LRUCache } from "lru-cache";

/** Caches the value for each game. A failure is not cached. */
function oncePerGame<Value extends object>(make: (game: Game) => Promise<Value>): (game: Game) => Promise<Value> {
  const made = new LRUCache<Game, Value>({ max: 100, fetchMethod: (game) => make(game) });
  return (game) => made.forceFetch(game);
}

async function starterZip(game: Game): Promise<Uint8Array> {
  const files = await starterFiles(game, "");
  return zipSync(
    Object.fromEntries(Array.from(files, ([path, content]) => [`${game.id}-starter/${path}`, Buffer.from(content)])),
  );
}

const entrantsOf = oncePerGame(readBuiltEntrants);

export const gameAssets: GameAssets = {
  pagesFolder: join(ROOT, "apps/web/dist"),
  exampleNames: async (game) => (await entrantsOf(game)).examples.map(([name]) => name),
  openWork: readOwnWork,
  examples: async (game) => new Map((await entrantsOf(game)).examples),
  starter: async (game) => (await entrantsOf(game)).starter,
  starterZip: oncePerGame(starterZip),
};
