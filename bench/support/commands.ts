import { sumOf, type EvaluationResult } from "@clanmelee/engine";
import { run } from "../../test/server/index.ts";
import { inSeconds, timed } from "./figures.ts";

export interface Evaluated {
  ms: number;
  rounds: Record<string, unknown>[];
}

/** Times a whole `clanmelee` process, from start to exit. It must succeed. */
export async function timeCommand(
  ...command: Parameters<typeof run>
): Promise<{ ms: number; stdout: string; stderr: string }> {
  const [ms, { status, stdout, stderr }] = await timed(() => run(...command));
  if (status !== 0) throw new Error(`clanmelee ${command[0][0]} failed: ${stderr}${stdout}`);
  return { ms, stdout, stderr };
}

/** A forfeit would shorten the work, so none may happen. */
export function requireNoFault({ rounds }: EvaluationResult): void {
  const [fault] = rounds.flatMap(({ faults }) => faults);
  if (fault) throw new Error(`A bot forfeited: ${JSON.stringify(fault)}`);
}

export async function timeEvaluate(args: string[], seed: string): Promise<Evaluated & { memory: string }> {
  const { ms, stdout, stderr } = await timeCommand(["evaluate", ...args, "--seed", seed, "--json"]);
  const result = JSON.parse(stdout) as EvaluationResult;
  requireNoFault(result);
  return { ms, rounds: result.rounds, memory: `${/[\d,]+ MB/.exec(stderr)![0]} a process` };
}

/** The sum of one of the rounds' figures, such as `decisions`. */
export const totalOf = (figure: string, { rounds }: Pick<Evaluated, "rounds">): number =>
  sumOf(rounds, (round) => Number(round[figure]));

export const describeMelee = (evaluated: Evaluated): string =>
  `${inSeconds(evaluated.ms)} for ${Math.round(totalOf("decisions", evaluated) / 1e6)}M decisions`;

export function requireDone({ status, failure }: { status: string; failure: string | null }): void {
  if (status !== "done") throw new Error(`The evaluation ended as ${status}: ${failure}`);
}
