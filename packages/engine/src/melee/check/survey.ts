// Runs inside the isolate, in checks only. It uses built-ins freely: a clan that spoils them spoils only its own report.
import type { ClanMember, ClanMemberType } from "@clanmelee/sdk";
import { typeOf, onViolation, packState, records, Snapshot, STATE_PROPERTIES } from "@clanmelee/sdk/internal";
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
}

export interface Survey {
  kinds: SurveyedKind[];
  /** The names of the SDK's properties that members declare again. */
  staleFields: string[];
  overLimit: number;
  withoutHitPoints: number;
}

type Vitals = [hitPoints: number, maxHitPoints: number];

const MY_VITALS: Vitals[] = [
  [1000, 1000],
  [300, 500],
  [60, 60],
  [8, 100],
];
const THEIR_VITALS: Vitals[] = [
  [1000, 1000],
  [400, 700],
  [100, 100],
  [45, 200],
  [15, 20],
  [3, 50],
];
const SPREAD_SAMPLES = 40;
const MAX_SAMPLES = 100;
const MAX_KINDS = 24;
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

/** Every member is asked in the same states and with the same random numbers, so only its strategy can differ. */
function answersOf(host: DriverHost, member: ClanMember, slot: number, states: Int32Array, clanId: number): number {
  host.restartRandom();
  let answers = "";
  for (const mine of MY_VITALS) {
    states[slot] = packState(clanId, typeOf(states[slot]!) === "healer", ...mine);
    for (const theirs of THEIR_VITALS) {
      for (let who = 0; who < 4; who++) {
        try {
          answers += `${member.decideActionPoints(new Snapshot(packState(clanId + (who >> 1), (who & 1) === 1, ...theirs)))} `;
        } catch {
          answers += "threw ";
        }
      }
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
  for (const slot of sampleSlots(roster, states)) {
    const member = roster.members[slot]!;
    const decider = deciderOf(member);
    const answers = answersOf(host, member, slot, states, clanId);
    const kind: SurveyedKind = {
      type: typeOf(states[slot]!),
      memberClass: classNameOf(member),
      deciderClass: classNameOf(decider),
      excerpt: String(decidingMethodOf(member)).slice(0, EXCERPT_LENGTH),
      code: digest([member.constructor, decider.constructor, decider["decideActionPoints"]].map(String).join()),
      answers: answers === answersOf(host, member, slot, states, clanId) ? answers : null,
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
