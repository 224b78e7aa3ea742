import type { Command } from "commander";
import type { SubmitFlags } from "../client/submit.ts";

export function register(program: Command): void {
  program
    .command("submit")
    .description("upload a clan or bot to your course's server, and wait for its report")
    .argument("[clan]", "a folder, a source file, a .zip, a .tgz or a git repository")
    .option("--tournament <name>", "the tournament's name or id, if you are in several")
    .option("--switch-to <version>", "upload nothing, and enter an earlier version instead")
    .action(async (clan: string | undefined, flags: SubmitFlags) =>
      (await import("../client/submit.ts")).submit(clan, flags),
    );
}
