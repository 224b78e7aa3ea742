import type { Command } from "commander";
import { addRunnerOptions, parseCount } from "../options.ts";
import type { VerifyFlags } from "../verify/verify.ts";

export function register(program: Command): void {
  const command = program
    .command("verify")
    .description("replay an exported evaluation here, and confirm or refute each round")
    .argument("<export>", "the file from an evaluation's Export")
    .option("--slack <n>", "how many times its CPU budget a bot gets, since this machine may be slower", parseCount, 10)
    .option("--json", "print the findings as JSON");
  addRunnerOptions(command).action(async (file: string, flags: VerifyFlags) =>
    (await import("../verify/verify.ts")).verify(file, flags),
  );
}
