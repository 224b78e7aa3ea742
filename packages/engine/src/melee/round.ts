import { NOBODY } from "@clanmelee/sdk/internal";
import type { RoundOutcome } from "../game.ts";
import type { Random } from "../random.ts";
import type { Seat } from "../seat.ts";
import { sumOf } from "../sums.ts";
import { NO_ACTION } from "./action.ts";
import type { Company } from "./board.ts";
import { describeUnanswered } from "./encounter.ts";
import type { Field } from "./field.ts";
import { muster } from "./muster.ts";
import type { MeleeLimits } from "./settings.ts";
import type { Ledger } from "./settle.ts";
import { TimelineRecorder, type Timeline } from "./timeline.ts";
import type { Trace, Tracer } from "./trace.ts";

/** How one clan's round went. `spent`, plus healing, less the losses, is `hitPoints`. */
export interface ClanAccount extends Ledger {
  members: number;
  spent: number;
  /** The turn in which it lost its last member or forfeited. Null for the winner. */
  outInTurn: number | null;
}

export interface MeleeDetails {
  accounts: ClanAccount[];
  timeline: Timeline;
  trace: Trace;
}

export interface RoundSetUp {
  budget: number;
  /** By seat. */
  clanIds: number[];
  /** For pairings and coins. */
  random: Random;
  fieldFor: (members: number) => Field;
  limits: MeleeLimits;
  tracer: Tracer;
}

interface Side extends Company {
  entrant: number;
  seat: Seat;
  account: ClanAccount;
  /** What more decisions can still add to the clan's CPU budget. */
  earnableCpuMs: number;
}

function enter(seat: Seat, entrant: number, { budget, clanIds, limits }: RoundSetUp): Side {
  const { board, size, spent } = muster(seat, clanIds[entrant]!, budget, limits);
  seat.setCpuBudget(limits.decideCpuMs);
  const account: ClanAccount = {
    members: size,
    spent,
    outInTurn: size === 0 ? 0 : null,
    hitPoints: spent,
    lostToEnemies: 0,
    lostToFriends: 0,
    lostToPenalties: 0,
    lostToAgeing: 0,
    gainedByHealing: 0,
    decisions: 0,
  };
  return {
    entrant,
    seat,
    board,
    start: 0,
    size,
    account,
    earnableCpuMs: (limits.decideCpuMicrosPerHitPoint * budget) / 1000,
  };
}

function deploy(sides: Side[], { fieldFor }: RoundSetUp): Field {
  const field = fieldFor(sumOf(sides, (side) => side.size));
  let start = 0;
  for (const side of sides) {
    field.states.set(side.board.states, start);
    side.start = start;
    start += side.size;
  }
  return field;
}

function ask(field: Field, side: Side, turn: number, { budget, limits }: RoundSetUp): void {
  const earned = Math.min(side.earnableCpuMs, (limits.decideCpuMicrosPerDecision * side.size) / 1000);
  side.earnableCpuMs -= earned;
  side.seat.extendCpuBudget(earned);
  field.showPartners(side);
  side.seat.call(turn, "decide");
  if (!side.seat.fault) return field.collectAnswers(side);

  const encounter = side.seat.stoppedAtCause ? describeUnanswered(field, side) : undefined;
  side.seat.explainFault(`The budget was ${budget} hit points.${encounter ? ` ${encounter}` : ""}`);
  field.withdraw(side);
}

/** Returns the sides that are still in. */
function playTurn(field: Field, sides: Side[], turn: number, setUp: RoundSetUp): Side[] {
  const last = sides.at(-1)!;
  const members = last.start + last.size;
  field.coins.toss(members, turn, setUp.random);
  field.pairing.draw(members, setUp.random);
  field.pairing.words.set(field.states.subarray(0, members));
  field.pairing.swap(NOBODY);
  for (const side of sides) ask(field, side, turn, setUp);
  field.pairing.swap(NO_ACTION);
  const finishTracing = setUp.tracer.observe(field, sides, turn);

  let start = 0;
  for (const side of sides) {
    if (side.seat.fault) side.size = 0;
    else field.settle(side, start, turn, side.account);
    if (side.size === 0) side.account.outInTurn = turn;
    start += side.size;
  }
  finishTracing?.();
  return sides.filter((side) => side.size > 0);
}

/** Clans that go out in the same turn share a place. A forfeit is last. */
function placesOf(sides: Side[]): number[] {
  const lasted = sides.map((side) => (side.seat.fault ? -1 : (side.account.outInTurn ?? Infinity)));
  return lasted.map((turns) => (turns < 0 ? sides.length : 1 + lasted.filter((other) => other > turns).length));
}

export function playRound(seats: Seat[], setUp: RoundSetUp): RoundOutcome<MeleeDetails> {
  const sides = seats.map((seat, entrant) => enter(seat, entrant, setUp));
  let standing = sides.filter((side) => side.size > 0);
  const field = deploy(standing, setUp);
  const timeline = new TimelineRecorder(sides.length);
  timeline.record(standing);
  let turns = 0;
  while (standing.length > 1) {
    standing = playTurn(field, standing, ++turns, setUp);
    timeline.record(standing);
  }

  const accounts = sides.map((side) => side.account);
  const decisions = sumOf(accounts, (account) => account.decisions);
  return {
    winner: standing[0]?.entrant ?? null,
    places: placesOf(sides),
    facts: { hitPoints: setUp.budget, turns, decisions },
    details: { accounts, timeline: timeline.finish(turns), trace: setUp.tracer },
  };
}
