import { basename, join } from "node:path";
import type { Supplies } from "@clanmelee/api";
import { readOwnWork } from "@clanmelee/compiler";
import type { Entrant, Game } from "@clanmelee/engine";
import { exampleFoldersOf, ROOT, Runner, starterFiles, starterTemplateOf } from "@clanmelee/runner";
import { zipSync } from "fflate";
import { LRUCache } from "lru-cache";

/** A failure is not remembered. */
function oncePerGame<Value extends object>(make: (game: Game) => Promise<Value>): (game: Game) => Promise<Value> {
  const made = new LRUCache<Game, Value>({ max: 100, fetchMethod: (game) => make(game) });
  return (game) => made.forceFetch(game);
}

async function exampleNames(game: Game): Promise<string[]> {
  return (await exampleFoldersOf(game)).map((folder) => basename(folder));
}

function load(game: Game, folders: string[]): Promise<Entrant[]> {
  // A runner of its own, so that a request does not wait for the worker's rounds.
  const runner = new Runner({ jobs: 1 });
  return runner.load(game, game.settings.parse({}), folders).finally(() => runner.close());
}

async function loadExamples(game: Game): Promise<Map<string, Entrant>> {
  const folders = await exampleFoldersOf(game);
  const entrants = await load(game, folders);
  return new Map(folders.map((folder, index) => [basename(folder), entrants[index]!]));
}

async function starterZip(game: Game): Promise<Uint8Array> {
  const files = await starterFiles(game, "");
  return zipSync(
    Object.fromEntries(Array.from(files, ([path, content]) => [`${game.id}-starter/${path}`, Buffer.from(content)])),
  );
}

export const supplies: Supplies = {
  pagesFolder: join(ROOT, "apps/web/dist"),
  exampleNames,
  openWork: readOwnWork,
  examples: oncePerGame(loadExamples),
  starter: oncePerGame(async (game) => (await load(game, [starterTemplateOf(game)]))[0]!),
  starterZip: oncePerGame(starterZip),
};
