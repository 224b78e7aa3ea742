import type { Game } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { games as allGames } from "@clanmelee/registry";
import { exampleFoldersOf } from "@clanmelee/runner";
import { pose } from "../../games/wwwordz/src/levels/index.ts";
import { timeCommand, timeEvaluate } from "../support/commands.ts";
import { inMs, inSeconds, percentile, report, section, timed } from "../support/figures.ts";

const SIZES = [12, 120];
const TABLES = 2000;

async function measureGame(game: Game, seed: string): Promise<void> {
  const examples = await exampleFoldersOf(game);
  report("check", inSeconds((await timeCommand(["check", "--game", game.id, examples.at(-1)!])).ms));
  for (const size of SIZES) {
    const bots = Array.from({ length: size }, (_, index) => examples[index % examples.length]!);
    const { ms, rounds, memory } = await timeEvaluate(["--game", game.id, ...bots], seed);
    report(`evaluate, ${size} ${game.noun}s`, `${inSeconds(ms)} for ${rounds.length} rounds`, memory);
  }
}

/** The server poses one for every live round and every practice. */
async function measureTables(seed: string): Promise<void> {
  const times: number[] = [];
  while (times.length <= TABLES) times.push((await timed(() => pose(`${seed} ${times.length}`)))[0]);
  report("The first, with the word list", inMs(times.shift()!));
  report("Median, p99 and slowest of the rest", ...[0.5, 0.99, 1].map((share) => inMs(percentile(times, share))));
}

export async function games(seed: string): Promise<void> {
  for (const game of allGames.filter(({ id }) => id !== melee.id)) {
    await section(`games, ${game.title}`, () => measureGame(game, seed));
  }
  await section("games, generating and solving a table of WWWordz", () => measureTables(seed));
}
