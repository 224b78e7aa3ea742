import type { Comparison, Contrast, Estimate, Verdict } from "@clanmelee/engine";
import { formatTable } from "./table.ts";
import { formatTier, printable } from "./text.ts";

const CONCLUSIONS: Record<Verdict, string> = {
  better: "The new version is better: it wins more often than luck explains.",
  worse: "The new version is worse: it wins less often than luck explains.",
  unclear: "No clear difference overall: luck could explain it. A larger --repeat can show a smaller one.",
};

const percent = (share: number): number => Math.round(100 * share);
const formatEstimate = ({ value, low, high }: Estimate): string =>
  `${percent(value)}% (${percent(low)} to ${percent(high)})`;

function formatRow(label: string, contrast: Contrast): string[] {
  const places = `${contrast.old.meanPlace.toFixed(1)} → ${contrast.new.meanPlace.toFixed(1)}`;
  const estimates = [contrast.old.winRate, contrast.new.winRate, contrast.change].map(formatEstimate);
  return [label, String(contrast.rounds), ...estimates, places, contrast.verdict];
}

export function formatComparison({ tiers, overall }: Comparison, seed: string): string {
  const table = formatTable(
    ["Tier", "Rounds", "Old wins", "New wins", "Change", "Mean place", "Verdict"],
    [...tiers.map((contrast) => formatRow(formatTier(contrast.tier), contrast)), formatRow("All", overall)],
    0,
  );
  return `${table}\n\n${CONCLUSIONS[overall.verdict]}\nIn brackets: 95% intervals. Seed: ${printable(seed)}`;
}
