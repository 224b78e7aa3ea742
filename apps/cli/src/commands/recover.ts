import type { Command } from "commander";
import { addDataOption, type DataFlags } from "../server/options.ts";

export function register(program: Command): void {
  addDataOption(program.command("recover"))
    .description("give a locked-out account a new password, on the server's machine, also while it runs")
    .argument("<email>", "or the login name")
    .action(async (name: string, flags: DataFlags) => (await import("../server/recover.ts")).recover(name, flags));
}
