import type { Comparison, Contrast, Estimate, Verdict } from "@clanmelee/engine";
import { formatTable } from "./table.ts";
import { formatTier, printable } from "./text.ts";

const CONCLUSIONS: Record<Verdict, string> = {
  better: "The new version is better, by more than luck explains.",
  worse: "The new version is worse, by more than luck explains.",
  unclear: "No clear difference overall: luck could explain it. A larger --repeat can show a smaller one.",
};

const percent = (share: number): number => Math.round(100 * share);
const formatEstimate = ({ value, low, high }: Estimate): string =>
  `${percent(value)}% (${percent(low)} to ${percent(high)})`;

function formatRow(label: string, contrast: Contrast): string[] {
  const places = `${contrast.old.meanPlace.toFixed(1)} → ${contrast.new.meanPlace.toFixed(1)}`;
  const figures = contrast.headToHead
    ? [contrast.headToHead.better, contrast.headToHead.worse].map(String)
    : [contrast.old.winRate, contrast.new.winRate, contrast.change].map(formatEstimate);
  return [label, String(contrast.rounds), ...figures, places, contrast.verdict];
}

export function formatComparison({ tiers, overall }: Comparison, seed: string): string {
  const headings = overall.headToHead ? ["New did better", "New did worse"] : ["Old wins", "New wins", "Change"];
  const key = overall.headToHead ? "" : "In brackets: 95% intervals. ";
  const table = formatTable(
    ["Tier", "Rounds", ...headings, "Mean place", "Verdict"],
    [...tiers.map((contrast) => formatRow(formatTier(contrast.tier), contrast)), formatRow("All", overall)],
    0,
  );
  return `${table}\n\n${CONCLUSIONS[overall.verdict]}\n${key}Seed: ${printable(seed)}`;
}
