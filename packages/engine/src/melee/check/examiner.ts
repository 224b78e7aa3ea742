import * as z from "zod";
import type { Examiner } from "../../examiner.ts";
import { muster } from "../muster.ts";
import { planAt, spreadOf, type MeleePlan } from "../schedule.ts";
import type { MeleeSettings } from "../settings.ts";
import { diagnose } from "./diagnose.ts";
import { review, type Inspection } from "./review.ts";
import type { Survey } from "./survey.ts";

/** Larger rounds take seconds, and show nothing that this one and the larger musters do not. */
const LARGEST_TRIAL = 1_000_000;
/** Not 0, so that a clan which gives its members the id 0 is found out. */
const INSPECTED_CLAN_ID = 7;

const surveySchema: z.ZodType<Survey> = z.object({
  kinds: z.array(
    z.object({
      type: z.enum(["warrior", "healer"]),
      memberClass: z.string(),
      deciderClass: z.string(),
      excerpt: z.string(),
      code: z.number(),
      answers: z.number().nullable(),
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

const basesOf = (settings: MeleeSettings): number[] => [...new Set(settings.hitPoints)].sort((a, b) => a - b);

export const examiner: Examiner<MeleeSettings, MeleePlan, Inspection> = {
  sparringPartner: "@clanmelee/engine/melee/sparring-clan",

  planTrials: (settings) =>
    basesOf(settings)
      .filter((base, index) => index === 0 || base <= LARGEST_TRIAL)
      .map((base, index) => planAt(index + 1, `trial ${base}`, base, base)),

  // Rounding often overspends at only one of a tier's budgets.
  planInspections: (settings) =>
    basesOf(settings).flatMap((base) =>
      [base - spreadOf(base), base, base + spreadOf(base)].map((budget) => planAt(1, `muster ${budget}`, base, budget)),
    ),

  inspect({ hitPoints: budget }, seat, { limits }) {
    const { spent } = muster(seat, INSPECTED_CLAN_ID, budget, limits);
    seat.setCpuBudget(limits.decideCpuMs + (limits.musterCpuMicrosPerHitPoint * budget) / 1000);
    return { budget, spent, survey: parseSurvey(seat.call(1, "survey")) };
  },

  review,
  diagnose,
};
