import { formatTier } from "@clanmelee/engine/wording";
import type { Results } from "@clanmelee/view-kit";

export const hasTiers = (plan: Results["plan"]): boolean => plan.some(({ tier }) => tier !== plan[0]!.tier);

/** What follows a round's name, where it tells the round from others. A bare number would not explain itself. */
export function tierSuffix(plan: Results["plan"], round: number): string {
  // A rehearsal plays only some of the rounds, so a round's number is not its place in the plan.
  const { tier } = plan.find((planned) => planned.round === round)!;
  return hasTiers(plan) ? ` · ${/^\d/.test(tier) ? "tier " : ""}${formatTier(tier)}` : "";
}
