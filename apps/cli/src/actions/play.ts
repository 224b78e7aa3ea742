import { drawSeed, FAULT_LABELS, type Entrant, type Game, type Opponent, type RoundPlan } from "@clanmelee/engine";
import { formatPlace } from "@clanmelee/messages";
import { gameById } from "@clanmelee/registry";
import { exampleFoldersOf, type Runner } from "@clanmelee/runner";
import { hasTerminal } from "../client/questions.ts";
import { withRunner } from "../play.ts";
import { indent, printable } from "../print/text.ts";

function opponentFrom(runner: Runner, game: Game, entrant: Entrant): Opponent<RoundPlan, unknown> {
  const { name, program } = entrant;
  if ("problem" in program) {
    throw new Error(`${name} ${FAULT_LABELS.compile}${formatPlace(program.problem)}: ${program.problem.message}`);
  }
  const settings = game.settings.parse({});
  let printed = 0;
  return {
    name,
    async play(plan) {
      const record = await runner.playRound({ game, settings, plan, entrants: [entrant] });
      const output = record.logs[0]?.text.slice(printed) ?? "";
      printed += output.length;
      if (output) console.log(`${name} wrote:\n${indent(printable(output))}`);
      for (const fault of record.faults) {
        console.log(printable(`${name} ${FAULT_LABELS[fault.kind]}${formatPlace(fault)}\n${indent(fault.message)}`));
      }
      return record;
    },
  };
}

export async function play(id: string, location: string | undefined, seed: string = drawSeed()): Promise<void> {
  const game = gameById(id);
  if (!game.loadTerminal) {
    throw new Error(
      game.isPlayedInBrowser
        ? `${game.title} is played in the browser. Open /play/${id} on your server, which \`clanmelee serve\` starts.`
        : `Only bots play ${game.title}. Write one with \`clanmelee new my-${game.noun} --game ${id}\`.`,
    );
  }
  if (!hasTerminal) throw new Error("There is no terminal to play in. Run this without a pipe or a redirection.");
  const terminal = await game.loadTerminal();

  await withRunner({ jobs: 1 }, async (runner) => {
    const load = async (locations: string[]): Promise<Opponent<RoundPlan, unknown>[]> =>
      (await runner.load(game, game.settings.parse({}), locations)).map((bot) => opponentFrom(runner, game, bot));
    const [opponent] = location === undefined ? [] : await load([location]);
    try {
      await terminal.play({ seed, opponent, loadExamples: async () => load(await exampleFoldersOf(game)) });
    } catch (error) {
      // Ctrl+C at a prompt.
      if ((error as Error).name !== "ExitPromptError") throw error;
    }
  });
}
