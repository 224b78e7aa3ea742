import { NOBODY } from "@clanmelee/sdk/internal";
import type { RoundOutcome } from "../game.ts";
import type { Random } from "../random.ts";
import type { Seat } from "../seat.ts";
import { sumOf } from "../sums.ts";
import { NO_ACTION } from "./action.ts";
import type { ClanRange } from "./shared-buffer.ts";
import { describeUnanswered } from "./encounter.ts";
import type { Population } from "./population.ts";
import { muster } from "./muster.ts";
import type { MeleeLimits } from "./settings.ts";
import type { Ledger } from "./resolve-turn.ts";
import { TimelineRecorder, type Timeline } from "./timeline.ts";
import type { Trace, Tracer } from "./trace.ts";

/** How one clan's round went. `spent`, plus healing, less the losses, is `hitPoints`. */
export interface ClanAccount extends Ledger {
  members: number;
  spent: number;
  /** The turn in which it lost its last member or forfeited, or null for the winner. */
  outInTurn: number | null;
}

export interface MeleeDetails {
  accounts: ClanAccount[];
  timeline: Timeline;
  trace: Trace;
}

export interface RoundSetUp {
  budget: number;
  /** There is one id for each seat. */
  clanIds: number[];
  /** Pairings and coin tosses are drawn from this. */
  random: Random;
  populationFor: (members: number) => Population;
  limits: MeleeLimits;
  tracer: Tracer;
}

interface Side extends ClanRange {
  entrant: number;
  seat: Seat;
  account: ClanAccount;
  /** How much further decisions can still add to the clan's CPU budget. */
  earnableCpuMs: number;
}

function musterSide(seat: Seat, entrant: number, { budget, clanIds, limits }: RoundSetUp): Side {
  const { buffer, size, spent } = muster(seat, clanIds[entrant]!, budget, limits);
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
    buffer,
    start: 0,
    size,
    account,
    earnableCpuMs: (limits.decideCpuMicrosPerHitPoint * budget) / 1000,
  };
}

function placeMembers(sides: Side[], { populationFor }: RoundSetUp): Population {
  const population = populationFor(sumOf(sides, (side) => side.size));
  let start = 0;
  for (const side of sides) {
    population.states.set(side.buffer.states, start);
    side.start = start;
    start += side.size;
  }
  return population;
}

function ask(population: Population, side: Side, turn: number, { budget, limits }: RoundSetUp): void {
  const earned = Math.min(side.earnableCpuMs, (limits.decideCpuMicrosPerDecision * side.size) / 1000);
  side.earnableCpuMs -= earned;
  side.seat.extendCpuBudget(earned);
  population.showPartners(side);
  side.seat.call(turn, "decide");
  if (!side.seat.fault) return population.collectAnswers(side);

  const encounter = side.seat.stoppedAtCause ? describeUnanswered(population, side) : undefined;
  side.seat.explainFault(`The budget was ${budget} hit points.${encounter ? ` ${encounter}` : ""}`);
  population.withdraw(side);
}

/** Returns the sides that are still in. */
function playTurn(population: Population, sides: Side[], turn: number, setUp: RoundSetUp): Side[] {
  const last = sides.at(-1)!;
  const members = last.start + last.size;
  population.coins.toss(members, turn, setUp.random);
  population.pairing.draw(members, setUp.random);
  population.pairing.words.set(population.states.subarray(0, members));
  population.pairing.swap(NOBODY);
  for (const side of sides) ask(population, side, turn, setUp);
  population.pairing.swap(NO_ACTION);
  const finishTracing = setUp.tracer.observe(population, sides, turn);

  let start = 0;
  for (const side of sides) {
    if (side.seat.fault) side.size = 0;
    else population.resolveTurn(side, start, turn, side.account);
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
  const sides = seats.map((seat, entrant) => musterSide(seat, entrant, setUp));
  let remaining = sides.filter((side) => side.size > 0);
  const population = placeMembers(remaining, setUp);
  const timeline = new TimelineRecorder(sides.length);
  timeline.record(remaining);
  let turns = 0;
  while (remaining.length > 1) {
    remaining = playTurn(population, remaining, ++turns, setUp);
    timeline.record(remaining);
  }

  const accounts = sides.map((side) => side.account);
  const decisions = sumOf(accounts, (account) => account.decisions);
  return {
    winner: remaining[0]?.entrant ?? null,
    places: placesOf(sides),
    facts: { hitPoints: setUp.budget, turns, decisions },
    details: { accounts, timeline: timeline.finish(turns), trace: setUp.tracer },
  };
}
