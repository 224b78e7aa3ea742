import { hitPointsOf, MAX_HIT_POINTS, STATE_PROPERTIES } from "@clanmelee/sdk/internal";
import * as z from "zod";
import type { Seat } from "../../seat.ts";
import { deriveRandom } from "../../seeds.ts";
import { muster } from "../muster.ts";
import { assignClanIds, type MeleePlan } from "../plan.ts";
import type { MeleeLimits, MeleeSettings } from "../settings.ts";
import { SIMULATED_TURNS } from "./enemies.ts";
import type { Sample } from "./samples.ts";
import { playSimulatedRound, type Behaviour } from "./simulated-round.ts";
import type { Survey } from "./survey.ts";

/** What a clan made for one budget. */
export interface Surveyed extends Survey {
  budget: number;
  /** This is less than the budget if the limit on members does not let a clan spend it all. */
  spendable: number;
  /** It may be more than the budget. */
  spent: number;
  members: number;
  largestMember: number;
}

/** The result of a survey or a simulated round. Both are missing if the clan forfeited at the muster. */
export interface Inspection {
  survey?: Surveyed | undefined;
  behaviour?: Behaviour[] | undefined;
}

/** A survey lets a clan overspend, to learn by how much. The bound ends a generator that never stops. */
const OVERSPEND_LIMIT = { budgets: 20, mostHitPoints: 100_000 };

const offset = z.int().nullable();
const spans = z.array(z.tuple([z.int(), z.int()]));

const surveySchema: z.ZodType<Survey> = z.object({
  kinds: z.array(
    z.object({
      type: z.enum(["warrior", "healer"]),
      memberClass: z.string(),
      deciderClass: z.string(),
      offset,
      code: z.number(),
      answers: z.number().nullable(),
      fields: z.number(),
    }),
  ),
  factory: offset,
  strategies: spans,
  staleFields: z.array(z.object({ field: z.enum(STATE_PROPERTIES), classes: spans })),
  overLimit: z.number(),
  withoutHitPoints: z.number(),
});

const sampleSchema: z.ZodType<Sample[]> = z.array(z.tuple([z.int().min(0), offset]));

/** Calls one of the driver's methods that examine the members, and validates the reply. */
function query<Reply>(
  seat: Seat,
  method: string,
  schema: z.ZodType<Reply>,
  budget: number,
  limits: MeleeLimits,
): Reply | undefined {
  seat.setCpuBudget(limits.decideCpuMs + (limits.musterCpuMicrosPerHitPoint * budget) / 1000);
  const reply = seat.call(1, method);
  try {
    return schema.parse(JSON.parse(String(reply)));
  } catch {
    return undefined;
  }
}

function takeSurvey(plan: MeleePlan, seat: Seat, limits: MeleeLimits): Surveyed | undefined {
  const budget = plan.hitPoints;
  const allowed = budget + Math.min(OVERSPEND_LIMIT.budgets * budget, OVERSPEND_LIMIT.mostHitPoints);
  const { buffer, size, spent } = muster(seat, assignClanIds(plan, 1)[0]!, budget, limits, allowed);
  const largestMember = buffer.states.reduce((largest, state) => Math.max(largest, hitPointsOf(state)), 0);
  const spendable = Math.min(budget, (limits.maxMembers ?? Infinity) * MAX_HIT_POINTS);
  const survey = query(seat, "survey", surveySchema, budget, limits);
  return survey && { ...survey, budget, spendable, spent, members: size, largestMember };
}

function simulateRound(plan: MeleePlan, seat: Seat, limits: MeleeLimits): Behaviour[] | undefined {
  const budget = plan.hitPoints;
  const [clanId, ...enemyIds] = assignClanIds(plan, 2);
  const { buffer, size } = muster(seat, clanId!, budget, limits);
  const sample = query(seat, "sample", sampleSchema, budget, limits)?.filter(([slot]) => slot < size);
  if (!sample) return undefined;
  const earnedMicros = Math.min(
    limits.decideCpuMicrosPerDecision * (size + SIMULATED_TURNS * sample.length),
    limits.decideCpuMicrosPerHitPoint * budget,
  );
  seat.setCpuBudget(limits.decideCpuMs + earnedMicros / 1000);
  return playSimulatedRound({ seat, buffer, budget, enemyIds, random: deriveRandom(plan.seed, "turns") }, sample);
}

export function inspect(plan: MeleePlan, seat: Seat, { limits }: MeleeSettings): Inspection {
  return plan.isSurvey ? { survey: takeSurvey(plan, seat, limits) } : { behaviour: simulateRound(plan, seat, limits) };
}

/** The surveys go from the smallest budget to the largest. */
export const surveysIn = (inspections: Inspection[]): Surveyed[] => inspections.flatMap(({ survey }) => survey ?? []);
