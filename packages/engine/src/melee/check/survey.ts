// Runs inside the isolate, in checks only. It uses built-ins freely: a clan that breaks them harms only its own report.
import type { ClanMember, ClanMemberType } from "@clanmelee/sdk";
import { MAX_HIT_POINTS, typeOf, onViolation, packState, Snapshot, STATE_PROPERTIES } from "@clanmelee/sdk/internal";
import type { DriverHost } from "../../seat.ts";
import { decidingMethodOf } from "../decide.ts";
import type { MemberList } from "../members.ts";
import { HEALTH_SHARES, HIT_POINT_STEPS } from "./synthetic-states.ts";
import { deciderOf, deciderOffsetOf, sampleMembers } from "./samples.ts";

/** Where a function or class lies in the bundle. */
export type Span = [start: number, end: number];

export interface SurveyedKind {
  type: ClanMemberType;
  memberClass: string;
  deciderClass: string;
  /** Where the code that decides lies in the bundle. */
  offset: number | null;
  /** A digest of the member's and the decider's code. */
  code: number;
  /** A digest of its answers. Null if it answers the same encounters differently each time. */
  answers: number | null;
  /** A digest of its own and its decider's primitive properties, which is used when the answers are not repeatable. */
  fields: number;
}

export interface Survey {
  kinds: SurveyedKind[];
  /** Where the clan's own `getClanMembers` lies in the bundle. */
  factory: number | null;
  /** The functions that decide, and the classes of members and deciders. */
  strategies: Span[];
  /** The SDK's properties that a member declares again, each with its class and the classes which that extends. */
  staleFields: { field: string; classes: Span[] }[];
  overLimit: number;
  withoutHitPoints: number;
}

const MAX_KINDS = 20;

function digest(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

const classNameOf = (value: object): string => String(value.constructor?.name ?? "Object").slice(0, 60);

const withAncestors = (value: unknown): unknown[] =>
  typeof value === "function" ? [value, ...withAncestors(Object.getPrototypeOf(value))] : [];

function spansOf(host: DriverHost, functions: unknown[]): Span[] {
  const byStart = new Map([...new Set(functions)].map((value) => [host.offsetOf(value), value]));
  return [...byStart].flatMap(([start, value]): Span[] =>
    start === undefined ? [] : [[start, start + Function.prototype.toString.call(value).length]],
  );
}

function strategiesOf(member: ClanMember): unknown[] {
  const decider = deciderOf(member);
  const classes = [member.constructor, decider.constructor].flatMap(withAncestors);
  return [decidingMethodOf(member), decider["decideActionPoints"], ...classes];
}

function staleFieldsOf(host: DriverHost, members: ClanMember[]): Survey["staleFields"] {
  const byClass = new Map(members.map((member) => [member.constructor, member]));
  return [...byClass].flatMap(([memberClass, member]) =>
    STATE_PROPERTIES.filter((field) => Object.hasOwn(member, field)).map((field) => ({
      field,
      classes: spansOf(host, withAncestors(memberClass)),
    })),
  );
}

function stateAt(step: number, clanId: number, healer: boolean): number {
  const hitPoints = HIT_POINT_STEPS[step % HIT_POINT_STEPS.length]!;
  return packState(
    clanId,
    healer,
    hitPoints,
    Math.min(MAX_HIT_POINTS, Math.ceil(hitPoints / HEALTH_SHARES[step % HEALTH_SHARES.length]!)),
  );
}

function fieldsOf(member: ClanMember): number {
  const values = [member, deciderOf(member)].flatMap((holder) => Object.values(holder));
  return digest(values.map((value) => (Object(value) === value ? "" : String(value))).join());
}

/** Every member is asked in the same states and with the same random numbers, so only its strategy can differ. */
function answersOf(host: DriverHost, member: ClanMember, slot: number, states: Int32Array, clanId: number): number {
  host.restartRandom();
  let answers = "";
  const healer = typeOf(states[slot]!) === "healer";
  for (let step = 0; step < 4 * HIT_POINT_STEPS.length; step++) {
    // The partner is an enemy or a friend, and a warrior or a healer, each with different hit points.
    const who = Math.floor(step / HIT_POINT_STEPS.length);
    states[slot] = stateAt(step, clanId, healer);
    const other = new Snapshot(stateAt(5 * step + 13 * who, who < 2 ? clanId + 1 : clanId, who % 2 === 1));
    try {
      answers += `${member.decideActionPoints(other)} `;
    } catch {
      answers += "threw ";
    }
  }
  return digest(answers);
}

function kindsAt(
  host: DriverHost,
  slots: number[],
  members: ClanMember[],
  states: Int32Array,
  clanId: number,
): SurveyedKind[] {
  const kinds = new Map<string, SurveyedKind>();
  // These are read first, since asking may change them.
  const fieldsBySlot = slots.map((slot) => [slot, fieldsOf(members[slot]!)] as const);
  for (const [slot, fields] of fieldsBySlot) {
    const member = members[slot]!;
    const decider = deciderOf(member);
    const answers = answersOf(host, member, slot, states, clanId);
    const isDeterministic = answers === answersOf(host, member, slot, states, clanId);
    const kind: SurveyedKind = {
      type: typeOf(states[slot]!),
      memberClass: classNameOf(member),
      deciderClass: classNameOf(decider),
      offset: deciderOffsetOf(host, member),
      code: digest([member.constructor, decider.constructor, decider["decideActionPoints"]].map(String).join()),
      answers: isDeterministic ? answers : null,
      fields: isDeterministic ? 0 : fields,
    };
    if (
      kinds.size < MAX_KINDS ||
      !kinds.values().some((known) => known.code === kind.code && known.type === kind.type)
    ) {
      kinds.set(JSON.stringify(kind), kind);
    }
  }
  return [...kinds.values()];
}

export function survey(
  host: DriverHost,
  factory: unknown,
  memberList: MemberList,
  states: Int32Array,
  clanId: number,
): Survey {
  // Members are put into states that they could never reach, so what goes wrong here proves nothing.
  onViolation((message) => {
    throw new TypeError(message);
  });
  const { members, overLimit, withoutHitPoints } = memberList;
  const slots = [...sampleMembers(memberList, states).slots];
  const samples = slots.map((slot) => members[slot]!);
  return {
    factory: host.offsetOf(factory) ?? null,
    strategies: spansOf(host, samples.flatMap(strategiesOf)),
    staleFields: staleFieldsOf(host, samples),
    kinds: kindsAt(host, slots, members, states, clanId),
    overLimit,
    withoutHitPoints,
  };
}
