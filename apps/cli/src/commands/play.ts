import type { Command } from "commander";

export function register(program: Command): void {
  program
    .command("play")
    .description("play a game yourself, against another person or a bot")
    .argument("<game>", "the game's id")
    .argument("[bot]", "the folder, source file, archive or git repository of a bot to play against")
    .option("--seed <text>", "the same seed gives the same random events (default: a new one)")
    .action(async (game: string, bot: string | undefined, flags: { seed?: string }) => {
      const { play } = await import("../actions/play.ts");
      await play(game, bot, flags.seed);
    });
}
