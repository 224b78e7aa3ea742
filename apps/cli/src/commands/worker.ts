import type { Command } from "commander";
import { addRunnerOptions, type RunnerFlags } from "../options.ts";

export function register(program: Command): void {
  const command = program.command("worker").description("add a worker to the platform at DATABASE_URL and REDIS_URL");
  addRunnerOptions(command).action(async (flags: RunnerFlags) => (await import("../server/work.ts")).work(flags));
}
