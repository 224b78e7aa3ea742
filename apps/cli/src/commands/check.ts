import type { Command } from "commander";
import { FOUND_AN_ERROR } from "../exit-status.ts";
import { addRulesOptions, addRunnerOptions, type RulesFlags, type RunnerFlags } from "../options.ts";

async function check(location: string, flags: RulesFlags & RunnerFlags & { json?: boolean }): Promise<void> {
  const [{ candidateAt }, { rulesFrom }, { withRunner }, { formatReport }] = await Promise.all([
    import("@clanmelee/runner"),
    import("../rules.ts"),
    import("../play.ts"),
    import("../print/report.ts"),
  ]);
  const candidate = candidateAt(location);
  const { game, settings } = await rulesFrom(flags, [candidate]);
  const { report, entrant } = await withRunner(flags, (runner) => runner.checkLocation(game, settings, candidate));
  console.log(flags.json ? JSON.stringify(report, undefined, 2) : formatReport(report));
  if (!entrant && !flags.json) console.log("As it is, an upload would be rejected: it finishes no trial round.");
  if (!report.ok) process.exitCode = FOUND_AN_ERROR;
}

export function register(program: Command): void {
  const command = program
    .command("check")
    .description("find what would cost a clan or bot marks, as the server does on upload")
    .argument("<clan>", "a folder, source file, archive or git repository")
    .option("--json", "print the report as JSON");
  addRunnerOptions(addRulesOptions(command)).action(check);
}
