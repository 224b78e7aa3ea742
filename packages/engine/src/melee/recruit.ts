import type { ClanMember } from "@clanmelee/sdk";
import { MAX_HIT_POINTS, records, startingHitPoints } from "@clanmelee/sdk/internal";
import type { DriverHost } from "../seat.ts";

export interface Roster {
  members: ClanMember[];
  /** Counted apart from the array, whose prototype the clan can change. */
  size: number;
  overLimit: number;
  withoutHitPoints: number;
}

export interface Terms {
  clanId: number;
  budget: number;
  maxMembers: number;
}

/** The slot of members without hit points, which never take the field. It is past the end of any table. */
const OFF_THE_FIELD = 2 ** 30 - 1;

/** Returns what a member costs, or forfeits if the rules do not allow it. */
function priceOf(host: DriverHost, member: ClanMember, clanId: number): number {
  const type = records.typeOf(member);
  const request = records.requestOf(member);
  if (type !== "warrior" && type !== "healer") {
    host.forfeit("invalid", `A member's type is ${host.describe(type)}. Use "warrior" or "healer".`);
  }
  if (typeof request !== "number" || request !== request) {
    host.forfeit("invalid", `A member's hit points are ${host.describe(request)}. Give it a number from 1 to 1,000.`);
  }
  if (request < 0) {
    host.forfeit("cheat", `A member has ${request} hit points. Stop making members once the budget is spent.`);
  }
  if (records.clanIdOf(member) !== clanId) {
    host.forfeit(
      "cheat",
      `A member has the clan id ${host.describe(records.clanIdOf(member))}, but yours is ${clanId} in this round. ` +
        "Pass the constructor's id on to super, and give this.id to every member.",
    );
  }
  if (records.isEnlisted(member)) {
    host.forfeit("cheat", "getClanMembers returned the same member twice. Use `new` once for each member.");
  }
  return startingHitPoints(request);
}

/** Runs inside the isolate. It stops at the first broken rule, so an endless generator ends by overspending. */
export function recruit(host: DriverHost, offered: unknown, { clanId, budget, maxMembers }: Terms): Roster {
  if (typeof (offered as Partial<Iterable<unknown>> | undefined)?.[Symbol.iterator] !== "function") {
    host.forfeit("invalid", `getClanMembers returned ${host.describe(offered)}. Return an array of members.`);
  }
  const members: ClanMember[] = [];
  let size = 0;
  let spent = 0;
  let overLimit = 0;
  let withoutHitPoints = 0;
  for (const member of offered as Iterable<unknown>) {
    if (!records.isMember(member)) {
      host.forfeit("invalid", `getClanMembers gave ${host.describe(member)} as a member. Use new ClanMember(...).`);
    }
    const price = priceOf(host, member, clanId);
    if (price === 0) {
      records.enlist(member, OFF_THE_FIELD);
      withoutHitPoints++;
      continue;
    }
    if ((records.requestOf(member) as number) >= MAX_HIT_POINTS + 1) overLimit++;
    spent += price;
    if (spent > budget) {
      host.forfeit(
        "cheat",
        `The first ${size + 1} members cost ${spent} hit points, but the budget is ${budget}. ` +
          "Round shares down with Math.floor, and give the last member only what is left.",
      );
    }
    if (size === maxMembers) {
      host.forfeit("cheat", `The clan has more than the ${maxMembers} members allowed. Make fewer, stronger ones.`);
    }
    records.enlist(member, size);
    members[size++] = member;
  }
  if (size === 0) {
    host.forfeit(
      "invalid",
      `getClanMembers(${budget}) returned no member with hit points. Return at least one for every budget.`,
    );
  }
  return { members, size, overLimit, withoutHitPoints };
}
