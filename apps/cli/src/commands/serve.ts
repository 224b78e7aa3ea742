import { InvalidArgumentError, type Command } from "commander";
import { addRunnerOptions } from "../options.ts";
import type { ServeFlags } from "../server/serve.ts";

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 1 to 65535, or 0 for any free port.");
}

export function register(program: Command): void {
  const command = program
    .command("serve")
    .description("run the platform: the API, a worker and, without DATABASE_URL and REDIS_URL, the database")
    .option("--data <folder>", "where the embedded database is kept (default: clanmelee-data)")
    .option("--port <n>", "the port, or 0 for any free one", parsePort, 3000)
    .option("--host <address>", "the address to listen on, such as 0.0.0.0 for all", "127.0.0.1");
  addRunnerOptions(command).action(async (flags: ServeFlags) => (await import("../server/serve.ts")).serve(flags));
}
