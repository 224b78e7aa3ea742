import type { Command } from "commander";
import type { CompareFlags } from "../actions/compare.ts";
import { addRulesOptions, addRunnerOptions, parseCount } from "../options.ts";

export function register(program: Command): void {
  const command = program
    .command("compare")
    .description("find out whether a change really helps")
    .argument("<old>", "the clan or bot before the change")
    .argument("<new>", "the clan or bot after it")
    .requiredOption("--against <clan...>", "the opponents that each of the two plays")
    .option("--seed <text>", "the same seed gives the same result (default: a new one)")
    .option("--repeat <n>", "rounds at each budget, for each of the two (default: 30)", parseCount)
    .option("--json", "print the comparison as JSON");
  addRunnerOptions(addRulesOptions(command)).action(async (before: string, after: string, flags: CompareFlags) => {
    const { compare } = await import("../actions/compare.ts");
    await compare(before, after, flags);
  });
}
