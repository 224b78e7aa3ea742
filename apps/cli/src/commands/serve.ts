import type { Command } from "commander";
import { addRunnerOptions } from "../options.ts";
import { addDataOption, addListenOptions, addMetricsOptions } from "../server/options.ts";
import type { ServeFlags } from "../server/serve.ts";

export function register(program: Command): void {
  const command = program
    .command("serve")
    .description("run the platform: the API, a worker and, without DATABASE_URL and REDIS_URL, the database")
    .option("--no-worker", "leave checks and rounds to `clanmelee worker`");
  for (const add of [addDataOption, addListenOptions, addMetricsOptions, addRunnerOptions]) add(command);
  command.action(async (flags: ServeFlags) => (await import("../server/serve.ts")).serve(flags));
}
