import { cp, mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { EvaluationResult, Game } from "@clanmelee/engine";
import { exampleFoldersOf } from "@clanmelee/runner";
import { succeed, timed } from "./timings.ts";

/** Evaluates a class of copies of a game's example bots. It times the whole process, from start to exit. */
export async function timeExamples(
  game: Game,
  size: number,
  flags: readonly string[] = [],
): Promise<EvaluationResult & { seconds: number; peakMb: number }> {
  const examples = await exampleFoldersOf(game);
  await using folder = await mkdtempDisposable(join(tmpdir(), "clanmelee-bench-"));
  const bots = Array.from({ length: size }, (_, index) => join(folder.path, `${game.noun}-${index}`));
  await Promise.all(bots.map((bot, index) => cp(examples[index % examples.length]!, bot, { recursive: true })));

  const args = ["evaluate", "--game", game.id, ...bots, ...flags, "--seed", "bench", "--json"];
  const [seconds, { stdout, stderr }] = await timed(() => succeed(args));
  const result = JSON.parse(stdout) as EvaluationResult;
  const [fault] = result.rounds.flatMap(({ faults }) => faults);
  if (fault) throw new Error(`A ${game.noun} forfeited: ${JSON.stringify(fault)}`);
  return { ...result, seconds, peakMb: Number(/(\d+) MB/.exec(stderr)![1]) };
}
