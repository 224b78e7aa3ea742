// Helpers for unit tests. Import them from "@clanmelee/sdk/testing" in test files only: a clan itself may not.
import { ClanMember, records, type ActionPointDecider } from "./clan-member.ts";
import { damageTaken, hitPointsAfter, MAX_HIT_POINTS, payablePoints, penaltyFor, wholePoints } from "./rules.ts";
import { Snapshot } from "./snapshot.ts";
import { aged, MAX_CLAN_ID, packState, type ClanMemberType } from "./state.ts";

export interface Vitals {
  hitPoints: number;
  /** The same as `hitPoints` unless given. */
  maxHitPoints?: number;
}

export interface MemberDescription extends Partial<Vitals> {
  clanId?: number;
  type?: ClanMemberType;
  /** A strategy, or the number that the member always answers. */
  decider?: ActionPointDecider | number;
}

export interface InteractionResult {
  /** After rounding down and holding within what the member can pay for. */
  points: number;
  penalty: number;
  damage: number;
  healing: number;
  hitPoints: number;
  maxHitPoints: number;
  out: boolean;
}

const table: number[] = [];

function assertWithin(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new RangeError(`${name} is ${value}, but in a melee it is a whole number from ${least} to ${most}.`);
}

function stateOf(member: ClanMember, { hitPoints, maxHitPoints = hitPoints }: Vitals): number {
  assertWithin("clanId", member.clanId, 0, MAX_CLAN_ID);
  assertWithin("maxHitPoints", maxHitPoints, 1, MAX_HIT_POINTS);
  assertWithin("hitPoints", hitPoints, 1, maxHitPoints);
  return packState(member.clanId, member.type === "healer", hitPoints, maxHitPoints);
}

function setState(member: ClanMember, state: number): void {
  records.useTable(table);
  records.move(member, table.push(state) - 1);
}

/** Puts one of your own members, of any subclass, into a state, and returns it. */
export function withHitPoints<Member extends ClanMember>(member: Member, vitals: Vitals): Member {
  setState(member, stateOf(member, vitals));
  return member;
}

/** Builds a member in any state. Unless told otherwise it is a warrior of clan 0, at 100/100, that runs away. */
export function makeMember(description: MemberDescription = {}): ClanMember {
  const { clanId = 0, type = "warrior", decider = 0, maxHitPoints, hitPoints = maxHitPoints ?? 100 } = description;
  const strategy = typeof decider === "number" ? { decideActionPoints: () => decider } : decider;
  return withHitPoints(new ClanMember(clanId, type, hitPoints, strategy), { hitPoints, maxHitPoints });
}

function pointsOf(me: ClanMember, other: ClanMember): number {
  const answer: unknown = me.decideActionPoints(new Snapshot(stateOf(other, other)));
  if (typeof answer === "number" && !Number.isNaN(answer)) return payablePoints(wholePoints(answer), me.hitPoints);
  throw new TypeError(`decideActionPoints answered ${String(answer)}, which would forfeit the round.`);
}

function receive(
  me: ClanMember,
  points: number,
  other: ClanMember,
  received: number,
  caught: boolean,
): InteractionResult {
  const penalty = penaltyFor(points);
  const healing = other.type === "healer" ? received : 0;
  const damage = damageTaken(received - healing, points, Number(caught));
  const hitPoints = Math.max(0, hitPointsAfter(me.hitPoints + healing - damage - penalty, me.maxHitPoints));
  setState(me, aged(stateOf(me, me), hitPoints));
  return { points, penalty, damage, healing, hitPoints, maxHitPoints: me.maxHitPoints, out: hitPoints === 0 };
}

/**
 * Plays one interaction by the real rules, and changes both members as a melee would. In a melee a member that runs
 * from a warrior is caught half of the time; here it is caught unless you pass `{ caught: false }`.
 */
export function interact(
  a: ClanMember,
  b: ClanMember,
  { caught = true }: { caught?: boolean } = {},
): [InteractionResult, InteractionResult] {
  const aPoints = pointsOf(a, b);
  const bPoints = pointsOf(b, a);
  return [receive(a, aPoints, b, bPoints, caught), receive(b, bPoints, a, aPoints, caught)];
}
