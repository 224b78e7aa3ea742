import type { Command } from "commander";
import { addRunnerOptions } from "../options.ts";
import { addMetricsOptions } from "../server/options.ts";
import type { WorkFlags } from "../server/work.ts";

export function register(program: Command): void {
  const command = program.command("worker").description("add a worker to the platform at DATABASE_URL and REDIS_URL");
  addRunnerOptions(addMetricsOptions(command));
  command.action(async (flags: WorkFlags) => (await import("../server/work.ts")).work(flags));
}
