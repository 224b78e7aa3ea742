// Runs inside the isolate, in checks only. It uses built-ins freely: a clan that breaks them harms only its own report.
import type { ClanMember } from "@clanmelee/sdk";
import { records, typeOf } from "@clanmelee/sdk/internal";
import type { DriverHost } from "../../seat.ts";
import { decidingMethodOf } from "../decide.ts";
import type { MemberList } from "../members.ts";

/** A member's slot, and the offset in the bundle of the code that decides for it. */
export type Sample = [slot: number, offset: number | null];

interface Group {
  type: unknown;
  memberClass: unknown;
  decider: object;
  method: unknown;
  slots: number[];
}

const SPREAD_SAMPLES = 40;
const MAX_SAMPLES = 100;
/** A few deciders of one class may be set up differently. When each member has its own, they are not all looked at. */
const MAX_DECIDERS = 10;
/** A member of 1 hit point has one encounter, so it takes three pairs to meet friends, warriors and healers. */
const GROUP_SIZE = 6;

export const deciderOf = (member: ClanMember): Record<string, unknown> => Object(records.deciderOf(member));

/** A bound method has no location of its own, so that of its class is used. */
export function deciderOffsetOf(host: DriverHost, member: ClanMember): number | null {
  const candidates = [decidingMethodOf(member), deciderOf(member).constructor, member.constructor];
  return candidates.map((candidate) => host.offsetOf(candidate)).find((offset) => offset !== undefined) ?? null;
}

function spreadSlots(size: number): Set<number> {
  const slots = new Set<number>([size - 1]);
  for (let step = 0; step < SPREAD_SAMPLES; step++) {
    // Nearby slots are taken too, since factories often make their kinds in rotation.
    slots.add(Math.min(size - 1, Math.floor((step * size) / SPREAD_SAMPLES) + (step % 7)));
    if (step < 10) slots.add(Math.min(size - 1, step));
  }
  return slots;
}

/** `slots` has the first member of each group that is alike in type, class and decider, and others from all over. */
export function sampleMembers(
  { members, size }: MemberList,
  states: Int32Array,
): { slots: Set<number>; groups: Group[] } {
  const slots = spreadSlots(size);
  const groups: Group[] = [];
  for (let slot = 0; slot < size && slots.size < MAX_SAMPLES; slot++) {
    const member = members[slot]!;
    const type = typeOf(states[slot]!);
    const memberClass = member.constructor;
    const decider = deciderOf(member);
    const method = decider["decideActionPoints"];
    const group = groups.find(
      (known) =>
        known.type === type &&
        known.memberClass === memberClass &&
        known.method === method &&
        (known.decider === decider || groups.length > MAX_DECIDERS),
    );
    if (!group) {
      groups.push({ type, memberClass, decider, method, slots: [slot] });
      slots.add(slot);
    } else if (group.slots.length < GROUP_SIZE) {
      group.slots.push(slot);
    }
  }
  return { slots, groups };
}

/** Chooses the members for a simulated round: all that a survey looks at, each next to a few of its group. */
export function chooseSample(host: DriverHost, memberList: MemberList, states: Int32Array): Sample[] {
  const { slots, groups } = sampleMembers(memberList, states);
  const chosen = new Set([...groups.flatMap((group) => group.slots), ...slots]);
  return [...chosen].map((slot) => [slot, deciderOffsetOf(host, memberList.members[slot]!)]);
}
