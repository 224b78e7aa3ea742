import { isLimitFault, type Fault, type Game, type Problem, type Program, type RoundPlan } from "@clanmelee/engine";
import { locateOffset } from "@clanmelee/sandbox";

export interface Incident {
  plan: RoundPlan;
  fault: Fault;
}

function toProblem(game: Game, program: Program, { plan, fault }: Incident): Problem {
  const { kind, message, file, line } = fault;
  const problem: Problem = { kind, severity: "error", message, ...(file === undefined ? {} : { file, line }) };
  if ("problem" in program) return program.problem;
  if (kind === "compile") return problem;
  const { advice, offset } = game.examiner.diagnose(fault, plan, program.code);
  const likely = locateOffset(program, offset);
  // A limit is passed at whatever line happens to be running, so the diagnosis knows better than the stack.
  if (advice) return { ...problem, message: `${message} ${advice}`, ...(kind === "crash" && file ? {} : likely) };
  return { ...likely, ...problem };
}

/** A message's first words. Numbers, lists and objects are left out, since they differ from run to run. */
const gistOf = (message: string): string[] | undefined =>
  message
    .replace(/[[{].*/s, "")
    .match(/\p{L}+/gu)
    ?.slice(0, 5);

/** One problem for each mistake: its smallest case, and how often it came up. */
export function problemsFrom(game: Game, program: Program, incidents: Incident[]): Problem[] {
  const problems = incidents.map((incident) => toProblem(game, program, incident));
  const byMistake = Map.groupBy(problems, ({ kind, file, line, message }) =>
    isLimitFault({ kind }) ? kind : JSON.stringify([kind, file, line, gistOf(message)]),
  );
  return [...byMistake.values()].map(([first, ...repeats]) =>
    repeats.length === 0
      ? first!
      : { ...first!, message: `${first!.message} It happened in ${repeats.length + 1} of the check's runs.` },
  );
}
