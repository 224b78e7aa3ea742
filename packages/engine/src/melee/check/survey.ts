// Runs inside the isolate, in checks only. It uses built-ins freely: a clan that spoils them spoils only its own report.
import type { ClanMember, ClanMemberType } from "@clanmelee/sdk";
import {
  MAX_HIT_POINTS,
  typeOf,
  onViolation,
  packState,
  records,
  Snapshot,
  STATE_PROPERTIES,
} from "@clanmelee/sdk/internal";
import type { DriverHost } from "../../seat.ts";
import { decidingMethodOf } from "../decide.ts";
import type { Roster } from "../recruit.ts";

export interface SurveyedKind {
  type: ClanMemberType;
  memberClass: string;
  deciderClass: string;
  /** The start of the method that decides, by which to find it in the bundle. */
  excerpt: string;
  /** A digest of the member's and the decider's code. */
  code: number;
  /** A digest of its answers. Null if it answers the same encounters differently each time. */
  answers: number | null;
  /** A digest of its own and its decider's plain fields, to go by when the answers tell nothing. */
  fields: number;
}

export interface Survey {
  kinds: SurveyedKind[];
  /** The names of the SDK's properties that members declare again. */
  staleFields: string[];
  overLimit: number;
  withoutHitPoints: number;
}

/** Each rung is met once as the member's own hit points and once as the other's, so that thresholds show. */
const LADDER = [1, 3, 6, 9, 12, 17, 22, 27, 35, 45, 55, 70, 85, 100, 130, 175, 225, 300, 400, 500, 650, 800, 950, 1000];
/** Hit points as a share of the maximum. */
const HEALTH = [1, 0.9, 0.6, 0.45, 0.3, 0.2, 0.08];
const SPREAD_SAMPLES = 40;
const MAX_SAMPLES = 100;
const MAX_KINDS = 20;
const EXCERPT_LENGTH = 300;

function digest(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

const deciderOf = (member: ClanMember): Record<string, unknown> => Object(records.deciderOf(member));
const classNameOf = (value: object): string => String(value.constructor?.name ?? "Object").slice(0, 60);

/** Every member that is of a class or type not seen before, and others from all over the roster. */
function sampleSlots({ members, size }: Roster, states: Int32Array): Set<number> {
  const slots = new Set<number>([size - 1]);
  for (let step = 0; step < SPREAD_SAMPLES; step++) {
    // Neighbours too, since factories often make their kinds in rotation.
    slots.add(Math.min(size - 1, Math.floor((step * size) / SPREAD_SAMPLES) + (step % 7)));
    if (step < 10) slots.add(Math.min(size - 1, step));
  }
  const seen: { type: unknown; memberClass: unknown; decider: object; method: unknown }[] = [];
  let deciders = 0;
  for (let slot = 0; slot < size && slots.size < MAX_SAMPLES; slot++) {
    const member = members[slot]!;
    const type = typeOf(states[slot]!);
    const memberClass = member.constructor;
    const decider = deciderOf(member);
    const method = decider["decideActionPoints"];
    // A few deciders of one class may be set up differently. When each member has its own, they are not all looked at.
    const isNew = !seen.some(
      (known) =>
        known.type === type &&
        known.memberClass === memberClass &&
        known.method === method &&
        (known.decider === decider || deciders > MAX_KINDS / 2),
    );
    if (!isNew) continue;
    deciders++;
    seen.push({ type, memberClass, decider, method });
    slots.add(slot);
  }
  return slots;
}

function stateAt(step: number, clanId: number, healer: boolean): number {
  const hitPoints = LADDER[step % LADDER.length]!;
  return packState(
    clanId,
    healer,
    hitPoints,
    Math.min(MAX_HIT_POINTS, Math.ceil(hitPoints / HEALTH[step % HEALTH.length]!)),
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
  for (let step = 0; step < 4 * LADDER.length; step++) {
    // Enemy and friend, warrior and healer, each with other rungs.
    const who = Math.floor(step / LADDER.length);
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

export function survey(host: DriverHost, roster: Roster, states: Int32Array, clanId: number): Survey {
  // These encounters are made up, so what goes wrong in them is left for the trials to find.
  onViolation((message) => {
    throw new TypeError(message);
  });
  const kinds = new Map<string, SurveyedKind>();
  const staleFields = new Set<string>();
  // Taken first, since asking may change them.
  const fieldsBySlot = [...sampleSlots(roster, states)].map((slot) => [slot, fieldsOf(roster.members[slot]!)] as const);
  for (const [slot, fields] of fieldsBySlot) {
    const member = roster.members[slot]!;
    const decider = deciderOf(member);
    const answers = answersOf(host, member, slot, states, clanId);
    const isSteady = answers === answersOf(host, member, slot, states, clanId);
    const kind: SurveyedKind = {
      type: typeOf(states[slot]!),
      memberClass: classNameOf(member),
      deciderClass: classNameOf(decider),
      excerpt: String(decidingMethodOf(member)).slice(0, EXCERPT_LENGTH),
      code: digest([member.constructor, decider.constructor, decider["decideActionPoints"]].map(String).join()),
      answers: isSteady ? answers : null,
      fields: isSteady ? 0 : fields,
    };
    if (
      kinds.size < MAX_KINDS ||
      !kinds.values().some((known) => known.code === kind.code && known.type === kind.type)
    ) {
      kinds.set(JSON.stringify(kind), kind);
    }
    for (const field of STATE_PROPERTIES) if (Object.hasOwn(member, field)) staleFields.add(field);
  }
  const { overLimit, withoutHitPoints } = roster;
  return { kinds: [...kinds.values()], staleFields: [...staleFields], overLimit, withoutHitPoints };
}
