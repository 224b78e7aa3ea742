import * as z from "zod";
import type { Examiner } from "../../examiner.ts";
import { muster } from "../muster.ts";
import { dealClanIds, type MeleePlan } from "../schedule.ts";
import type { MeleeSettings } from "../settings.ts";
import { diagnose } from "./diagnose.ts";
import { planInspections, planTrials } from "./plans.ts";
import { review, type Inspection } from "./review.ts";
import type { Survey } from "./survey.ts";

const surveySchema: z.ZodType<Survey> = z.object({
  kinds: z.array(
    z.object({
      type: z.enum(["warrior", "healer"]),
      memberClass: z.string(),
      deciderClass: z.string(),
      excerpt: z.string(),
      code: z.number(),
      answers: z.number().nullable(),
      fields: z.number(),
    }),
  ),
  staleFields: z.array(z.string()),
  overLimit: z.number(),
  withoutHitPoints: z.number(),
});

function parseSurvey(reply: unknown): Survey | undefined {
  try {
    return surveySchema.parse(JSON.parse(String(reply)));
  } catch {
    return undefined;
  }
}

export const examiner: Examiner<MeleeSettings, MeleePlan, Inspection> = {
  sparringPartner: "@clanmelee/engine/melee/sparring-clan",

  planTrials,
  planInspections,

  inspect(plan, seat, { limits }) {
    const budget = plan.hitPoints;
    const { spent } = muster(seat, dealClanIds(plan, 1)[0]!, budget, limits);
    seat.setCpuBudget(limits.decideCpuMs + (limits.musterCpuMicrosPerHitPoint * budget) / 1000);
    return { budget, spent, survey: parseSurvey(seat.call(1, "survey")) };
  },

  review,
  diagnose,
  optionsFor: ({ hitPoints }) => ["--hit-points", String(hitPoints)],
};
