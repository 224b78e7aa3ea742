import type { Command } from "commander";
import type { CollectFlags } from "../client/collect.ts";

export function register(program: Command): void {
  program
    .command("collect")
    .description("pull each student's git repository, and submit it for them")
    .argument("<list>", "a CSV or xlsx file with a student's email, login or name, and a repository, in each row")
    .option("--tournament <name>", "the tournament's name or id, if you are in several")
    .option("--late", "go on although the final is under way or played, which makes what has changed late work")
    .option("--local", "allow folders and files of this machine in the list")
    .action(async (list: string, flags: CollectFlags) => (await import("../client/collect.ts")).collect(list, flags));
}
