import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Supplies } from "@clanmelee/api";
import type { Entrant, Game } from "@clanmelee/engine";
import { ROOT, Runner, starterFiles } from "@clanmelee/runner";
import { strToU8, zipSync } from "fflate";
import { LRUCache } from "lru-cache";

/** A failure is not remembered. */
function oncePerGame<Value extends object>(make: (game: Game) => Promise<Value>): (game: Game) => Promise<Value> {
  const made = new LRUCache<Game, Value>({ max: 100, fetchMethod: (game) => make(game) });
  return (game) => made.forceFetch(game);
}

async function exampleNames(game: Game): Promise<string[]> {
  const entries = await readdir(join(ROOT, game.examples), { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
}

async function loadExamples(game: Game): Promise<Map<string, Entrant>> {
  const names = await exampleNames(game);
  const folders = names.map((name) => join(ROOT, game.examples, name));
  // A runner of its own, so that a request does not wait for the worker's rounds.
  const runner = new Runner({ jobs: 1 });
  const entrants = await runner.load(game, game.settings.parse({}), folders).finally(() => runner.close());
  return new Map(names.map((name, index) => [name, entrants[index]!]));
}

async function starterZip(game: Game): Promise<Uint8Array> {
  const files = await starterFiles(game, "");
  return zipSync(
    Object.fromEntries(Array.from(files, ([path, text]) => [`${game.id}-starter/${path}`, strToU8(text)])),
  );
}

export const supplies: Supplies = {
  pagesFolder: join(ROOT, "apps/web/dist"),
  exampleNames,
  examples: oncePerGame(loadExamples),
  starterZip: oncePerGame(starterZip),
};
