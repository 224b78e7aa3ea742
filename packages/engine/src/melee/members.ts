// Runs inside the isolate.
import type { ClanMember } from "@clanmelee/sdk";
import {
  clanIdOf,
  hitPointsOf,
  NOBODY,
  packState,
  records,
  startingHitPoints,
  type OddBirth,
} from "@clanmelee/sdk/internal";
import type { DriverHost } from "../seat.ts";
import { NAN_CAUSES } from "./decide.ts";
import { StateList } from "./state-list.ts";

export interface MemberList {
  members: ClanMember[];
  states: StateList;
  /** This is counted separately from the array, whose prototype the clan can change. */
  size: number;
  overLimit: number;
  withoutHitPoints: number;
}

export interface MusterRules {
  clanId: number;
  budget: number;
  maxMembers: number;
}

const ARGUMENT_ORDER = "The order is new ClanMember(clanId, type, hitPoints, strategy).";

/** Members without hit points never play. They get this slot, which is past the end of any table. */
const UNUSED_SLOT = 2 ** 30 - 1;

/** The check recognises an overspent budget by these words, and adds the cause. */
export const OVERSPENT = "which is over the budget";

// These are saved before the clan can replace them.
const List = Array;
const { isArray } = Array;

function refuseClanId(host: DriverHost, given: unknown, clanId: number): never {
  return host.forfeit(
    "cheat",
    `A member has the clan id ${host.describe(given)}, but yours is ${clanId} in this round. ` +
      "Pass the constructor's id on to super, and give this.id to every member.",
  );
}

/** Returns the state of a member that is too large or has no hit points. Any other irregularity forfeits the round. */
function stateOfIrregular(host: DriverHost, initial: Record<keyof OddBirth, unknown>, clanId: number): number {
  const { type, hitPoints } = initial;
  if (type !== "warrior" && type !== "healer") {
    const order = typeof type === "string" ? "" : ` ${ARGUMENT_ORDER}`;
    host.forfeit("invalid", `A member's type is ${host.describe(type)}. Use "warrior" or "healer".${order}`);
  }
  if (typeof hitPoints !== "number" || hitPoints !== hitPoints) {
    const cause = typeof hitPoints === "number" ? NAN_CAUSES : ARGUMENT_ORDER;
    const remedy = `Give it a number from 1 to 1,000. ${cause}`;
    host.forfeit("invalid", `A member's hit points are ${host.describe(hitPoints)}. ${remedy}`);
  }
  if (hitPoints < 0) {
    host.forfeit("cheat", `A member has ${hitPoints} hit points. Stop making members once the budget is spent.`);
  }
  if (initial.clanId !== clanId) refuseClanId(host, initial.clanId, clanId);
  const held = startingHitPoints(hitPoints);
  return held === 0 ? NOBODY : packState(clanId, type === "healer", held, held);
}

function remedyForNonMember(value: unknown): string {
  if (isArray(value)) return "That is a list inside the list. Add its members one by one, or use flat().";
  if (value !== undefined && value !== null) return "Use new ClanMember(...).";
  return "Look for a function that makes a member and does not return it, or a place in the array that is never filled.";
}

function refuseMember(host: DriverHost, member: unknown, reason: "no member" | "again"): never {
  return reason === "again"
    ? host.forfeit("cheat", "getClanMembers returned the same member twice. Use `new` once for each member.")
    : host.forfeit(
        "invalid",
        `getClanMembers gave ${host.describe(member)} as a member. ${remedyForNonMember(member)}`,
      );
}

/** Collects and validates a clan's members. It stops at the first broken rule, so even an endless generator ends. */
export function collectMembers(
  host: DriverHost,
  returned: unknown,
  { clanId, budget, maxMembers }: MusterRules,
): MemberList {
  if (typeof (returned as Partial<Iterable<unknown>> | undefined)?.[Symbol.iterator] !== "function") {
    const remedy = returned instanceof Promise ? "Remove `async` from it." : "Return an array of members.";
    host.forfeit("invalid", `getClanMembers returned ${host.describe(returned)}. ${remedy}`);
  }
  // Lists that grow leave garbage of twice their size, which matters with millions of members.
  const length: unknown = (returned as unknown[]).length;
  const expected = typeof length === "number" && length > 0 && length <= budget ? length | 0 : 0;
  const memberList: MemberList = {
    members: new List(expected),
    states: new StateList(expected),
    size: 0,
    overLimit: 0,
    withoutHitPoints: 0,
  };
  let spent = 0;

  function addMember(member: ClanMember): void {
    const initial = records.enlist(member, memberList.size);
    if (typeof initial === "string") refuseMember(host, member, initial);
    const state = typeof initial === "number" ? initial : stateOfIrregular(host, initial, clanId);
    if (state === NOBODY) {
      memberList.withoutHitPoints++;
      return records.move(member, UNUSED_SLOT);
    }
    if (state !== initial) memberList.overLimit++;
    if (clanIdOf(state) !== clanId) refuseClanId(host, clanIdOf(state), clanId);
    spent += hitPointsOf(state);
    if (spent > budget) {
      host.forfeit(
        "cheat",
        `The first ${memberList.size + 1} members cost ${spent} hit points, ${OVERSPENT}. ` +
          "Keep count of what is left, and spend no more.",
      );
    }
    if (memberList.size === maxMembers) {
      host.forfeit("cheat", `The clan has more than the ${maxMembers} members allowed. Make fewer, stronger ones.`);
    }
    memberList.states.add(state);
    memberList.members[memberList.size++] = member;
  }

  for (const member of returned as Iterable<ClanMember>) addMember(member);
  if (memberList.size === 0) {
    const remedy =
      memberList.withoutHitPoints > 0
        ? "Each one has less than 1, which is rounded down to 0. Make fewer, larger members."
        : "Return at least one for every budget.";
    host.forfeit("invalid", `getClanMembers returned no member with hit points. ${remedy}`);
  }
  return memberList;
}
