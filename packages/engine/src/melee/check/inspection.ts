import { hitPointsOf, MAX_HIT_POINTS, STATE_PROPERTIES } from "@clanmelee/sdk/internal";
import * as z from "zod";
import type { Seat } from "../../seat.ts";
import { deriveRandom } from "../../seeds.ts";
import { muster } from "../muster.ts";
import { dealClanIds, type MeleePlan } from "../schedule.ts";
import type { MeleeLimits, MeleeSettings } from "../settings.ts";
import { STAGED_TURNS } from "./enemies.ts";
import type { Sample } from "./samples.ts";
import { playStagedRound, type Conduct } from "./staged-round.ts";
import type { Survey } from "./survey.ts";

/** What a clan made for one budget. */
export interface Surveyed extends Survey {
  budget: number;
  /** Less than the budget where the limit on members does not let a clan spend it all. */
  spendable: number;
  /** It may be more than the budget. */
  spent: number;
  members: number;
  largestMember: number;
}

/** A survey or a staged round. Neither is there if the clan forfeited at the muster. */
export interface Inspection {
  survey?: Surveyed | undefined;
  conduct?: Conduct[] | undefined;
}

/** A survey lets a clan overspend, to learn by how much. The bound ends a generator that never stops. */
const OVERDRAFT = { budgets: 20, mostHitPoints: 100_000 };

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

const squadSchema: z.ZodType<Sample[]> = z.array(z.tuple([z.int().min(0), offset]));

/** Calls one of the driver's methods that look through the roster. */
function look<Reply>(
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
  const allowed = budget + Math.min(OVERDRAFT.budgets * budget, OVERDRAFT.mostHitPoints);
  const { board, size, spent } = muster(seat, dealClanIds(plan, 1)[0]!, budget, limits, allowed);
  const largestMember = board.states.reduce((largest, state) => Math.max(largest, hitPointsOf(state)), 0);
  const spendable = Math.min(budget, (limits.maxMembers ?? Infinity) * MAX_HIT_POINTS);
  const survey = look(seat, "survey", surveySchema, budget, limits);
  return survey && { ...survey, budget, spendable, spent, members: size, largestMember };
}

function stageRound(plan: MeleePlan, seat: Seat, limits: MeleeLimits): Conduct[] | undefined {
  const budget = plan.hitPoints;
  const [clanId, ...enemyIds] = dealClanIds(plan, 2);
  const { board, size } = muster(seat, clanId!, budget, limits);
  const squad = look(seat, "squad", squadSchema, budget, limits)?.filter(([slot]) => slot < size);
  if (!squad) return undefined;
  const earnedMicros = Math.min(
    limits.decideCpuMicrosPerDecision * (size + STAGED_TURNS * squad.length),
    limits.decideCpuMicrosPerHitPoint * budget,
  );
  seat.setCpuBudget(limits.decideCpuMs + earnedMicros / 1000);
  return playStagedRound({ seat, board, budget, enemyIds, random: deriveRandom(plan.seed, "turns") }, squad);
}

export function inspect(plan: MeleePlan, seat: Seat, { limits }: MeleeSettings): Inspection {
  return plan.isSurvey ? { survey: takeSurvey(plan, seat, limits) } : { conduct: stageRound(plan, seat, limits) };
}

/** From the smallest budget to the largest. */
export const surveysIn = (inspections: Inspection[]): Surveyed[] => inspections.flatMap(({ survey }) => survey ?? []);
