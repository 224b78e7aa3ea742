import { messageOf } from "@clanmelee/messages";
import { Command, CommanderError } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import * as check from "./commands/check.ts";
import * as compare from "./commands/compare.ts";
import * as evaluate from "./commands/evaluate.ts";
import * as leaderboard from "./commands/leaderboard.ts";
import * as login from "./commands/login.ts";
import * as play from "./commands/play.ts";
import * as submit from "./commands/submit.ts";
import { WRONG_USAGE_OR_FAILURE } from "./exit-status.ts";
import { printable } from "./print/text.ts";

interface Subcommand {
  register(program: Command): void;
}

/** What a starter's copy of the command can do. Nothing that they import may lead to the server. */
export const STUDENT_COMMANDS: Subcommand[] = [check, evaluate, compare, play, login, submit, leaderboard];

/** The commands come in groups, by their heading in the help. */
export async function run(groups: Record<string, Subcommand[]>): Promise<void> {
  // The launcher holds the other end of this channel. Should it be killed, nobody would be left to stop this process.
  if (process.channel) {
    process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
    process.channel.unref();
  }
  // A reader such as `head` may leave early, which must not turn a verdict into success.
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(error.code === "EPIPE" ? process.exitCode : WRONG_USAGE_OR_FAILURE),
  );

  const program = new Command("clanmelee")
    .description(manifest.description)
    .version(manifest.version)
    .showHelpAfterError("Add --help to see how it is used.")
    .exitOverride();
  for (const [heading, commands] of Object.entries(groups)) {
    program.commandsGroup(heading);
    for (const command of commands) command.register(program);
  }
  program.commandsGroup(Object.keys(groups)[0]!).helpCommand(true);

  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : WRONG_USAGE_OR_FAILURE);
    console.error(`clanmelee: ${printable(messageOf(error))}`);
    process.exit(WRONG_USAGE_OR_FAILURE);
  }
}
