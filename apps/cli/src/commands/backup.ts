import type { Command } from "commander";
import { addDataOption, type DataFlags } from "../server/options.ts";

export function register(program: Command): void {
  addDataOption(program.command("backup"))
    .description("save everything that the server has in one new file, also while it runs")
    .argument("<file>")
    .action(async (file: string, flags: DataFlags) => (await import("../server/backup.ts")).writeBackup(file, flags));
  addDataOption(program.command("restore"))
    .description("fill a new data folder, or an empty database at DATABASE_URL, from a backup")
    .argument("<file>")
    .action(async (file: string, flags: DataFlags) => (await import("../server/backup.ts")).restoreBackup(file, flags));
}
