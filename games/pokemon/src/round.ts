import { deriveRandom, deriveState, type RoundOutcome, type Seat } from "@clanmelee/engine";
import { scoreRound } from "@clanmelee/engine/bots";
import { scriptedPlayer, type Script } from "./rules/script.ts";
import type { BattleRecord } from "./rules/record.ts";
import { referee } from "./rules/referee.ts";
import { matchupsOf, meetingsAmong, type PokemonPlan } from "./plan.ts";
import { SeatedTrainer } from "./seated-trainer.ts";
import type { PokemonSettings } from "./settings.ts";

/** Two entrants, of whom the first started, and their battle. */
export type Bout = [first: number, second: number, ...record: BattleRecord];

export interface PokemonDetails {
  /** The battles between trainers that finished the round. */
  bouts: Bout[];
  /** The wins that each of those trainers got from the trainers that forfeited. */
  walkovers: number;
  /** Each entrant's wins, including walkovers. */
  wins: number[];
}

/** The entrant number that stands for a person in a bout. */
const PERSON = -1;

/** A forfeit gives away all of the round's battles, fought or not, so it does not matter whom it met first. */
function playLeg(plan: PokemonPlan, seats: Seat[], settings: PokemonSettings): RoundOutcome<PokemonDetails> {
  const meetings = meetingsAmong(seats.length, settings.battles);
  const trainers = seats.map((seat) => new SeatedTrainer(seat, meetings * (seats.length - 1), settings));
  const bothIn = (first: number, second: number): boolean => !seats[first]!.fault && !seats[second]!.fault;
  const fought: { bout: Bout; winner: number | undefined }[] = [];

  for (const { first, second, meeting } of matchupsOf(plan.round, seats.length, meetings)) {
    if (!bothIn(first, second)) continue;
    const entrants = [first, second] as const;
    const [one, other] = entrants.map((entrant) =>
      trainers[entrant]!.enter(deriveState(plan.seed, "trainer", entrant, first, second, meeting)),
    );
    if (!one || !other) continue;
    const { record, winningSide } = referee([one, other], deriveRandom(plan.seed, "hits", first, second, meeting));
    fought.push({
      bout: [...entrants, ...record],
      winner: winningSide === undefined ? undefined : entrants[winningSide],
    });
  }
  for (const trainer of trainers) trainer.finish();

  const counting = fought.filter(({ bout: [first, second] }) => bothIn(first, second));
  const walkovers = meetings * seats.filter((seat) => seat.fault).length;
  const earned = seats.map(() => walkovers);
  for (const { winner } of counting) if (winner !== undefined) earned[winner]!++;
  const { scores, places } = scoreRound(seats, [{ title: "Wins", best: "most", values: earned }]);
  const wins = scores[0]!.values;
  return {
    winner: null,
    wins,
    places,
    facts: { battles: counting.length },
    details: { bouts: counting.map(({ bout }) => bout), walkovers, wins },
  };
}

/** The person starts. Nothing is scored: the terminal replays the bout, which may be unfinished. */
function playPerson(seed: string, person: Script, seat: Seat, settings: PokemonSettings): RoundOutcome<PokemonDetails> {
  const bot = new SeatedTrainer(seat, 1, settings).enter(deriveState(seed, "trainer"));
  const bouts: Bout[] = bot
    ? [[PERSON, 0, ...referee([scriptedPlayer(person), bot], deriveRandom(seed, "hits")).record]]
    : [];
  return { winner: null, places: [1], facts: {}, details: { bouts, walkovers: 0, wins: [] } };
}

export const playRound = (plan: PokemonPlan, seats: Seat[], settings: PokemonSettings): RoundOutcome<PokemonDetails> =>
  plan.person ? playPerson(plan.seed, plan.person, seats[0]!, settings) : playLeg(plan, seats, settings);
