import type { RandomState, Seat } from "@clanmelee/engine";
import { loadBot, Mistakes } from "@clanmelee/engine/bots";
import { counted } from "@clanmelee/engine/wording";
import { BELT_SIZE, SPECIES, type Battle, type Pokemon } from "@clanmelee/sdk/pokemon";
import { BUFFER_BYTES, writeRandomState, writeView } from "./shared-buffer.ts";
import { attackStep, SKIP } from "./rules/record.ts";
import type { Player } from "./rules/referee.ts";
import { cpuMsFor, type PokemonSettings } from "./settings.ts";

const TEAM = new RegExp(`^[0-${SPECIES.length - 1}]+$`);
const TAMPERED = "The answer was spoilt on its way out. Do not replace JavaScript's own functions, or the SDK's.";

const describe = ({ name, hitPoints }: Pokemon): string => `${name} (${counted(hitPoints, "hit point")})`;

const situationIn = ({ turn, current, waiting }: Battle): string =>
  `turn ${turn}, with your ${describe(current.active)} facing ${describe(waiting.active)}`;

/** Represents one seat's trainer during a round. It turns untrusted replies into legal steps. */
export class SeatedTrainer {
  readonly #seat: Seat;
  readonly #buffer: Int32Array;
  readonly #mistakes: Mistakes;

  constructor(seat: Seat, battles: number, settings: PokemonSettings) {
    this.#seat = seat;
    this.#mistakes = new Mistakes(seat);
    loadBot(seat, settings.limits);
    seat.setCpuBudget(cpuMsFor(battles, settings));
    this.#buffer = new Int32Array(seat.share(0, BUFFER_BYTES));
  }

  /** Makes a new trainer object, which picks its team. Returns undefined if the seat has forfeited. */
  enter(randomState: RandomState): Player | undefined {
    const seat = this.#seat;
    writeRandomState(this.#buffer, randomState);
    const team = seat.call(0, "begin");
    if (typeof team !== "string" || !TEAM.test(team)) {
      seat.forfeit(0, "invalid", TAMPERED);
      return undefined;
    }
    if (team.length > BELT_SIZE)
      this.#mistakes.add(() => "chooseTeam gave more than six Pokemon. A full belt refuses the rest.");
    return { team: team.slice(0, BELT_SIZE), choose: (battle) => this.#choose(battle) };
  }

  /** Call it when the round's battles are over. */
  finish(): void {
    this.#mistakes.logTotal("illegal move");
  }

  #choose(battle: Battle): string | undefined {
    const seat = this.#seat;
    const mustReplace = battle.current.active.hasFainted();
    writeView(this.#buffer, battle);
    const reply = seat.call(battle.turn, mustReplace ? "replace" : "act");
    if (typeof reply === "number") return this.#switchTo(reply, battle, mustReplace);
    if (typeof reply === "string" && !mustReplace) return this.#attack(reply, battle);
    seat.forfeit(battle.turn, "invalid", TAMPERED);
    if (seat.stoppedAtCause) seat.explainFault(`It was ${situationIn(battle)}.`);
    return undefined;
  }

  #attack(name: string, battle: Battle): string {
    const { active } = battle.current;
    const move = active.moves.findIndex((known) => known.name === name);
    if ((active.moves[move]?.pp ?? 0) > 0) return attackStep(move);
    if (active.usableMoves().length === 0) return attackStep(0);
    const reason = move < 0 ? "is not one of its moves" : "has no power points left";
    this.#mistakes.add(() => {
      const usable = active.usableMoves().map((known) => `"${known.name}"`);
      const remedy = `Choose from usableMoves(): ${usable.join(", ")}.`;
      return `In ${situationIn(battle)}: ${JSON.stringify(name)} ${reason}, so the turn was lost. ${remedy}`;
    });
    return SKIP;
  }

  #switchTo(place: number, battle: Battle, mustReplace: boolean): string {
    if (battle.canSwitchTo(place)) return String(place);
    const cost = mustReplace ? "the first that can fight went instead" : "the turn was lost";
    this.#mistakes.add(
      () => `In ${situationIn(battle)}: place ${place} has no other Pokemon that can fight, so ${cost}.`,
    );
    return mustReplace ? String(battle.current.team.findIndex((pokemon) => !pokemon.hasFainted())) : SKIP;
  }
}
