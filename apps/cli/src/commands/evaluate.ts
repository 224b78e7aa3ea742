import type { Command } from "commander";
import type { EvaluateFlags } from "../actions/evaluate.ts";
import { addRulesOptions, addRunnerOptions, parseCount } from "../options.ts";

export function register(program: Command): void {
  const command = program
    .command("evaluate")
    .description("play an evaluation here, with no server")
    .argument("[clan...]", "folders, source files, archives or git repositories")
    .option("--examples", "enter the game's examples too")
    .option("--seed <text>", "the same seed gives the same result (default: a new one)")
    .option("--repeat <n>", "times that the rounds are played (default: the game's)", parseCount)
    .option("--explain", "show why each entrant fared as it did in each round")
    .option("--trace <round>", "show one round move by move", parseCount)
    .option("--report <file>", "write the leaderboard and each round's replay as one HTML file")
    .option("--json", "print the result as JSON");
  addRunnerOptions(addRulesOptions(command)).action(async (locations: string[], flags: EvaluateFlags) => {
    const { evaluate } = await import("../actions/evaluate.ts");
    await evaluate(locations, flags);
  });
}
