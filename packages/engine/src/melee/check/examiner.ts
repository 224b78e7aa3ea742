import type { Examiner } from "../../examiner.ts";
import type { MeleePlan } from "../plan.ts";
import type { MeleeSettings } from "../settings.ts";
import { diagnose } from "./diagnose.ts";
import { inspect, type Inspection } from "./inspection.ts";
import { planInspections, planTrials } from "./plans.ts";
import { review } from "./review.ts";

export const examiner: Examiner<MeleeSettings, MeleePlan, Inspection> = {
  sparringPartner: "@clanmelee/engine/melee/sparring-clan",
  planTrials,
  planInspections,
  inspect,
  review,
  diagnose,
  optionsFor: ({ hitPoints }) => ["--hit-points", String(hitPoints)],
};
