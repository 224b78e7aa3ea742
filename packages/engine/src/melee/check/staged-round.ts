// A short round in which a chosen squad of a clan's members meets friends and made-up enemies. Its faults count against
// the clan, so it is a round that the rules allow: all who live decide in each turn, friends are real members and see
// each other, and hit points change as in a melee. The members outside the squad fall in the first turn.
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
import { firstUnanswered, LIVING_COUNT, type Board } from "../board.ts";
import { describeEncounter } from "../encounter.ts";
import { enemyPoints, makeUpEnemy, STAGED_TURNS, type Opposition } from "./enemies.ts";
import type { Sample } from "./samples.ts";

export interface Tally {
  met: number;
  /** The encounters in which it did not run away. */
  acted: number;
}

/** How the members of one type that share their deciding code treated others. */
export interface Conduct {
  type: ClanMemberType;
  offset: number | null;
  friends: Tally;
  enemies: Tally;
}

interface Stage extends Opposition {
  seat: Seat;
  board: Board;
}

interface Fighter {
  slot: number;
  state: number;
  conduct: Conduct;
  /** In this turn: the state of whom it meets, that member if it is a friend, and its own answer. */
  other: number;
  friend?: Fighter | undefined;
  points: number;
}

const PARTNERS = ["friend", "warrior", "healer"] as const;
const CAUGHT = 1;

function enlist({ states }: Board, squad: Sample[]): Fighter[] {
  const conducts = new Map<string, Conduct>();
  return squad.map(([slot, offset]) => {
    const state = states[slot]!;
    const type = typeOf(state);
    const key = `${type} ${offset}`;
    if (!conducts.has(key))
      conducts.set(key, { type, offset, friends: { met: 0, acted: 0 }, enemies: { met: 0, acted: 0 } });
    return { slot, state, conduct: conducts.get(key)!, other: NOBODY, points: 0 };
  });
}

/**
 * In the first turn the pairs of the squad, in its order, take turns at the three kinds of partner, since small members
 * live no longer. After that everyone has the same kind in a turn, so that nobody misses one by luck.
 */
function pair(stage: Stage, fighters: Fighter[], turn: number): void {
  const isFirst = turn === 1;
  const order = isFirst ? fighters : stage.random.permutation(fighters.length).map((index) => fighters[index]!);
  const shift = isFirst ? stage.random.below(PARTNERS.length) : 0;
  for (const [index, fighter] of order.entries()) {
    const partner = PARTNERS[(isFirst ? shift + (index >> 1) : turn) % PARTNERS.length]!;
    fighter.friend = partner === "friend" ? order[index ^ 1] : undefined;
    fighter.other = fighter.friend?.state ?? makeUpEnemy(stage, partner === "healer", turn);
  }
}

/** `fighters` are in the order of their slots. */
function ask({ seat, board, enemyIds }: Stage, fighters: Fighter[], turn: number): void {
  const { states, living, exchange, header } = board;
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

function settle(stage: Stage, fighter: Fighter, turn: number): void {
  const { state, other, friend, points, conduct } = fighter;
  const tally = friend ? conduct.friends : conduct.enemies;
  tally.met++;
  if (points > 0) tally.acted++;
  const paid = hitPointsOf(state) - penaltyFor(points);
  const received = friend?.points ?? enemyPoints(stage, other, state, paid, turn);
  const balance = typeOf(other) === "healer" ? paid + received : paid - damageTaken(received, points, CAUGHT);
  fighter.state = aged(state, Math.max(0, hitPointsAfter(balance, maxHitPointsOf(state))));
  stage.board.states[fighter.slot] = fighter.state;
}

function explainFault({ seat, board, budget }: Stage): void {
  const position = seat.stoppedAtCause ? firstUnanswered(board) : -1;
  const me = board.states[board.living[position] ?? -1];
  const encounter = me === undefined ? "" : ` ${describeEncounter(me, board.exchange[position]!)}`;
  seat.explainFault(`The budget was ${budget} hit points.${encounter}`);
}

export function playStagedRound(stage: Stage, squad: Sample[]): Conduct[] {
  const { seat, board } = stage;
  let fighters = enlist(board, squad);
  const conducts = [...new Set(fighters.map(({ conduct }) => conduct))];
  for (let turn = 1; turn <= STAGED_TURNS && fighters.length > 0; turn++) {
    pair(stage, fighters, turn);
    fighters.sort((a, b) => a.slot - b.slot);
    ask(stage, fighters, turn);
    if (seat.fault) {
      explainFault(stage);
      break;
    }
    for (let slot = 0; turn === 1 && slot < board.states.length; slot++)
      board.states[slot] = aged(board.states[slot]!, 0);
    for (const fighter of fighters) settle(stage, fighter, turn);
    fighters = fighters.filter(({ state }) => hitPointsOf(state) > 0);
  }
  return conducts;
}
