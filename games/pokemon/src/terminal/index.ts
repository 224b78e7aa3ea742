import { deriveRandom, type Opponent, type TerminalHost } from "@clanmelee/engine";
import { select } from "@inquirer/prompts";
import { scriptedPlayer, type Script } from "../rules/script.ts";
import { replay, type BattleRecord, type Pair } from "../rules/record.ts";
import { referee } from "../rules/referee.ts";
import type { PokemonDetails } from "../round.ts";
import type { PokemonPlan } from "../plan.ts";
import { askName, askStep, askTeam } from "./questions.ts";
import { formatCommentary, formatBattle } from "./screen.ts";

type Host = TerminalHost<PokemonPlan, PokemonDetails>;
type Bot = Opponent<PokemonPlan, PokemonDetails>;

interface Match {
  names: Pair<string>;
  /** There is one script for each side that a person plays. */
  scripts: Script[];
  /** Plays the battle as far as the scripts go. Returns undefined once a bot has forfeited. */
  advance(): Promise<BattleRecord | undefined>;
}

async function chooseBot(host: Host): Promise<Bot | undefined> {
  const choices = [
    { value: true, name: "A bot" },
    { value: false, name: "Another person at this keyboard" },
  ];
  if (!(await select({ message: "Who do you want to battle?", choices }))) return undefined;
  const bots = await host.loadExamples();
  return select({ message: "Which bot?", choices: bots.map((bot) => ({ value: bot, name: bot.name })) });
}

async function againstBot(seed: string, bot: Bot): Promise<Match> {
  const name = await askName("Your name", "Player", bot.name);
  const person = { team: await askTeam(name), steps: "" };
  return {
    names: [name, bot.name],
    scripts: [person],
    async advance() {
      const { details, faults } = await bot.play({ round: 1, seed, tier: "person", cost: 1, person });
      const [bout] = details.bouts;
      return bout && faults.length === 0 ? [bout[2], bout[3], bout[4]] : undefined;
    },
  };
}

async function betweenPeople(seed: string): Promise<Match> {
  const firstName = await askName("The first trainer's name", "Red");
  const secondName = await askName("The second trainer's name", "Blue", firstName);
  const first = { team: await askTeam(firstName), steps: "" };
  const second = { team: await askTeam(secondName), steps: "" };
  return {
    names: [firstName, secondName],
    scripts: [first, second],
    advance: async () => referee([scriptedPlayer(first), scriptedPlayer(second)], deriveRandom(seed, "hits")).record,
  };
}

export async function play(host: Host): Promise<void> {
  const bot = host.opponent ?? (await chooseBot(host));
  const match = await (bot ? againstBot(host.seed, bot) : betweenPeople(host.seed));
  for (let told = 0; ;) {
    const record = await match.advance();
    if (!record) return console.log(`${match.names[1]} forfeits. ${match.names[0]} wins the battle!`);
    const { stepped, commentary } = replay(record, match.names);
    for (const line of commentary.slice(told)) console.log(formatCommentary(line));
    told = commentary.length;
    console.log(formatBattle(stepped.battle));
    if (stepped.battle.isOver) return;
    match.scripts[stepped.sideToAct]!.steps += await askStep(stepped.battle);
  }
}
