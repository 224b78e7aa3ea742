import type { Command } from "commander";
import type { LeaderboardFlags } from "../client/leaderboard.ts";

export function register(program: Command): void {
  program
    .command("leaderboard")
    .description("show the standings on your course's server")
    .option("--tournament <name>", "the tournament's name or id, if you are in several")
    .option("--json", "print one JSON value")
    .action(async (flags: LeaderboardFlags) => (await import("../client/leaderboard.ts")).showLeaderboard(flags));
}
