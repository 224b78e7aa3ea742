import { tidyName } from "@clanmelee/engine";
import { BELT_SIZE, createPokemon, damageOf, SPECIES, type Battle, type Species } from "@clanmelee/sdk/pokemon";
import { input, select } from "@inquirer/prompts";
import { attackStep, encodeTeam } from "../rules/record.ts";
import { healthBar, labelOf } from "./screen.ts";

/** Answers are wiped: a team is a secret from the other person, and a move is told in the commentary. */
const WIPED = { clearPromptOnDone: true };
const [DONE, SWITCH, BACK] = ["done", "switch", "back"] as const;

export async function askName(message: string, usual: string, taken?: string): Promise<string> {
  const validate = (text: string): string | true =>
    tidyName(text) === "" ? "Type a name." : tidyName(text) === taken ? "That name is taken." : true;
  return tidyName(await input({ message, default: usual, validate }));
}

export async function askTeam(trainer: string): Promise<string> {
  const species = SPECIES.map((value) => {
    const pokemon = createPokemon(value);
    const moves = pokemon.moves.map(({ name, modifier, pp }) => `${name} ×${modifier} (${pp} PP)`);
    const name = `${labelOf(pokemon)} ${pokemon.hitPoints} health, ${pokemon.attackDamage} attack`;
    return { value, name, description: moves.join(", ") };
  });
  const team: Species[] = [];
  while (team.length < BELT_SIZE) {
    const message = `${trainer}, catch Pokemon ${team.length + 1} of ${BELT_SIZE}`;
    const enough = team.length > 0 ? [{ value: DONE, name: `Battle with ${team.join(", ")}` }] : [];
    const choice = await select<Species | typeof DONE>({ message, choices: [...species, ...enough] }, WIPED);
    if (choice === DONE) break;
    team.push(choice);
  }
  return encodeTeam(team);
}

function askPlace(battle: Battle, mayGoBack: boolean): Promise<string> {
  const { trainer, team } = battle.current;
  const bench = team
    .map((pokemon, place) => ({ value: String(place), name: `${labelOf(pokemon)} ${healthBar(pokemon)}` }))
    .filter((_, place) => battle.canSwitchTo(place));
  const choices = [...bench, ...(mayGoBack ? [{ value: BACK, name: "Back" }] : [])];
  return select({ message: `${trainer.name}, who comes out?`, choices }, WIPED);
}

/** The step of the person who acts next. */
export async function askStep(battle: Battle): Promise<string> {
  const { trainer, team, active } = battle.current;
  if (active.hasFainted()) return askPlace(battle, false);
  const moves = active.moves.flatMap((move, index) => {
    const name = `${move.name.padEnd(13)} ${String(damageOf(active, move, battle.waiting.active)).padStart(2)} damage, ${move.pp} PP`;
    return move.pp > 0 ? [{ value: attackStep(index), name }] : [];
  });
  const struggle = { value: attackStep(0), name: `struggle, which costs it ${active.attackDamage} health` };
  const maySwitch = team.some((_, place) => battle.canSwitchTo(place));
  const choices = [
    ...(moves.length > 0 ? moves : [struggle]),
    ...(maySwitch ? [{ value: SWITCH, name: "Switch Pokemon, which ends the turn" }] : []),
  ];
  const choice = await select({ message: `${trainer.name}, what will ${active.name} do?`, choices }, WIPED);
  const step = choice === SWITCH ? await askPlace(battle, true) : choice;
  return step === BACK ? askStep(battle) : step;
}
