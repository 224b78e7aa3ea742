// A short round in which a sample of a clan's members meets friends and synthetic enemies. Its faults count against the
// clan, so it must be a round that the rules allow: all who live decide in each turn, friends are real members and see
// each other, and hit points change as in a melee. The members outside the sample go out in the first turn.
import type { ClanMemberType } from "@clanmelee/sdk";
import {
  aged,
  damageTaken,
  hitPointsAfter,
  hitPointsOf,
  maxHitPointsOf,
  NOBODY,
  packState,
  payablePoints,
  penaltyFor,
  typeOf,
} from "@clanmelee/sdk/internal";
import type { Seat } from "../../seat.ts";
import { firstUnanswered, LIVING_COUNT, type SharedBuffer } from "../shared-buffer.ts";
import { describeEncounter } from "../encounter.ts";
import { enemyPoints, syntheticEnemy, SIMULATED_TURNS, type Opposition } from "./enemies.ts";
import type { Sample } from "./samples.ts";

export interface Tally {
  met: number;
  /** The encounters in which it did not run away. */
  acted: number;
}

/** How the members of one type that share their deciding code treated others. */
export interface Behaviour {
  type: ClanMemberType;
  offset: number | null;
  friends: Tally;
  enemies: Tally;
}

interface Simulation extends Opposition {
  seat: Seat;
  buffer: SharedBuffer;
}

interface Fighter {
  slot: number;
  state: number;
  behaviour: Behaviour;
  /** These hold the partner's state in this turn, the partner itself if it is a friend, and the member's answer. */
  other: number;
  friend?: Fighter | undefined;
  points: number;
}

const PARTNERS = ["friend", "warrior", "healer"] as const;
const CAUGHT = 1;

function createFighters({ states }: SharedBuffer, sample: Sample[]): Fighter[] {
  const behaviours = new Map<string, Behaviour>();
  return sample.map(([slot, offset]) => {
    const state = states[slot]!;
    const type = typeOf(state);
    const key = `${type} ${offset}`;
    if (!behaviours.has(key))
      behaviours.set(key, { type, offset, friends: { met: 0, acted: 0 }, enemies: { met: 0, acted: 0 } });
    return { slot, state, behaviour: behaviours.get(key)!, other: NOBODY, points: 0 };
  });
}

/**
 * In the first turn, consecutive pairs of the sample cycle through the three kinds of partner, since small members live
 * no longer. After that everyone meets the same kind in a turn, so that nobody misses a kind by chance.
 */
function pair(simulation: Simulation, fighters: Fighter[], turn: number): void {
  const isFirst = turn === 1;
  const order = isFirst ? fighters : simulation.random.permutation(fighters.length).map((index) => fighters[index]!);
  const shift = isFirst ? simulation.random.below(PARTNERS.length) : 0;
  for (const [index, fighter] of order.entries()) {
    const partner = PARTNERS[(isFirst ? shift + (index >> 1) : turn) % PARTNERS.length]!;
    fighter.friend = partner === "friend" ? order[index ^ 1] : undefined;
    fighter.other = fighter.friend?.state ?? syntheticEnemy(simulation, partner === "healer", turn);
  }
}

/** `fighters` are in the order of their slots. */
function ask({ seat, buffer, enemyIds }: Simulation, fighters: Fighter[], turn: number): void {
  const { states, living, exchange, header } = buffer;
  const isFirst = turn === 1;
  const positionOf = (index: number): number => (isFirst ? fighters[index]!.slot : index);
  // A warrior of a member's own size can pay for the blow that takes it out.
  for (let slot = 0; isFirst && slot < states.length; slot++) {
    const size = hitPointsOf(states[slot]!);
    exchange[slot] = packState(enemyIds[0]!, false, size, size);
  }
  for (const [index, { slot, other }] of fighters.entries()) {
    living[positionOf(index)] = slot;
    exchange[positionOf(index)] = other;
  }
  header[LIVING_COUNT] = isFirst ? states.length : fighters.length;
  seat.call(turn, "decide");
  for (const [index, fighter] of fighters.entries()) {
    fighter.points = payablePoints(exchange[positionOf(index)]!, hitPointsOf(fighter.state));
  }
}

function resolveTurn(simulation: Simulation, fighter: Fighter, turn: number): void {
  const { state, other, friend, points, behaviour } = fighter;
  const tally = friend ? behaviour.friends : behaviour.enemies;
  tally.met++;
  if (points > 0) tally.acted++;
  const paid = hitPointsOf(state) - penaltyFor(points);
  const received = friend?.points ?? enemyPoints(simulation, other, state, paid, turn);
  const balance = typeOf(other) === "healer" ? paid + received : paid - damageTaken(received, points, CAUGHT);
  fighter.state = aged(state, Math.max(0, hitPointsAfter(balance, maxHitPointsOf(state))));
  simulation.buffer.states[fighter.slot] = fighter.state;
}

function explainFault({ seat, buffer, budget }: Simulation): void {
  const position = seat.stoppedAtCause ? firstUnanswered(buffer) : -1;
  const me = buffer.states[buffer.living[position] ?? -1];
  const encounter = me === undefined ? "" : ` ${describeEncounter(me, buffer.exchange[position]!)}`;
  seat.explainFault(`The budget was ${budget} hit points.${encounter}`);
}

export function playSimulatedRound(simulation: Simulation, sample: Sample[]): Behaviour[] {
  const { seat, buffer } = simulation;
  let fighters = createFighters(buffer, sample);
  const behaviours = [...new Set(fighters.map(({ behaviour }) => behaviour))];
  for (let turn = 1; turn <= SIMULATED_TURNS && fighters.length > 0; turn++) {
    pair(simulation, fighters, turn);
    fighters.sort((a, b) => a.slot - b.slot);
    ask(simulation, fighters, turn);
    if (seat.fault) {
      explainFault(simulation);
      break;
    }
    for (let slot = 0; turn === 1 && slot < buffer.states.length; slot++)
      buffer.states[slot] = aged(buffer.states[slot]!, 0);
    for (const fighter of fighters) resolveTurn(simulation, fighter, turn);
    fighters = fighters.filter(({ state }) => hitPointsOf(state) > 0);
  }
  return behaviours;
}
