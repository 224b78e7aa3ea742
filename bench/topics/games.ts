import type { Game } from "@clanmelee/engine";
import { melee } from "@clanmelee/engine/melee";
import { games as allGames } from "@clanmelee/registry";
import { exampleFoldersOf } from "@clanmelee/runner";
import { pose } from "../../games/wwwordz/src/levels/index.ts";
import { timeCommand, timeEvaluate } from "../support/commands.ts";
import { inMs, inSeconds, percentile, timed } from "../support/figures.ts";
import { headingFor, report, tabulate, tabulateOne } from "../support/tables.ts";

const SIZES = [12, 120];
const TABLES = 1000;

async function measureGame(game: Game, seed: string, size: number): Promise<void> {
  const examples = await exampleFoldersOf(game);
  const bots = Array.from({ length: size }, (_, index) => examples[index % examples.length]!);
  const { ms, rounds, memory } = await timeEvaluate(["--game", game.id, ...bots], seed);
  report(`${game.title}, ${rounds.length} rounds`, inSeconds(ms), memory);
}

async function measureCheck(game: Game): Promise<void> {
  const example = (await exampleFoldersOf(game)).at(-1)!;
  report(`\`check\`, ${game.title}`, inSeconds((await timeCommand(["check", "--game", game.id, example])).ms));
}

/** The server poses one for every live round and every practice. */
async function measureTables(seed: string): Promise<void> {
  const times: number[] = [];
  while (times.length <= TABLES) times.push((await timed(() => pose(`${seed} ${times.length}`)))[0]);
  report("The first table of WWWordz, with the word list", inMs(times.shift()!));
  report("Further tables: median, p99 and slowest", ...[0.5, 0.99, 1].map((share) => inMs(percentile(times, share))));
}

export async function games(seed: string): Promise<void> {
  const further = allGames.filter(({ id }) => id !== melee.id);
  await tabulate("`evaluate`, by default", SIZES, headingFor("bot"), async (size) => {
    for (const game of further) await measureGame(game, seed, size);
  });
  await tabulateOne("Games", async () => {
    for (const game of further) await measureCheck(game);
    await measureTables(seed);
  });
}
