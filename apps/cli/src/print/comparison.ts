import type { Comparison, VersionComparison, Estimate, Verdict } from "@clanmelee/engine";
import { formatTable } from "./table.ts";
import { formatTier, printable } from "./text.ts";

const CONCLUSIONS: Record<Verdict, string> = {
  better: "The new version is better, by more than chance explains.",
  worse: "The new version is worse, by more than chance explains.",
  unclear: "No clear difference overall: chance could explain it. A larger --repeat can show a smaller one.",
};

const percent = (share: number): number => Math.round(100 * share);
const formatEstimate = ({ value, low, high }: Estimate): string =>
  `${percent(value)}% (${percent(low)} to ${percent(high)})`;

function formatRow(label: string, compared: VersionComparison): string[] {
  const places = `${compared.old.meanPlace.toFixed(1)} → ${compared.new.meanPlace.toFixed(1)}`;
  const figures = compared.headToHead
    ? [compared.headToHead.better, compared.headToHead.worse].map(String)
    : [compared.old.winRate, compared.new.winRate, compared.change].map(formatEstimate);
  return [label, String(compared.rounds), ...figures, places, compared.verdict];
}

export function formatComparison({ tiers, overall }: Comparison, seed: string): string {
  const headings = overall.headToHead ? ["New did better", "New did worse"] : ["Old wins", "New wins", "Change"];
  const key = overall.headToHead ? "" : "In brackets: 95% intervals. ";
  const table = formatTable(
    ["Tier", "Rounds", ...headings, "Mean place", "Verdict"],
    [...tiers.map((compared) => formatRow(formatTier(compared.tier), compared)), formatRow("All", overall)],
    0,
  );
  return `${table}\n\n${CONCLUSIONS[overall.verdict]}\n${key}Seed: ${printable(seed)}`;
}
