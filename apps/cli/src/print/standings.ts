import type { Standing } from "@clanmelee/engine";
import { formatTable } from "./table.ts";
import { formatCount, formatTier } from "./text.ts";

const countOrDot = (count: number | undefined): string => (count ? formatCount(count) : "·");

export function formatStandings(standings: Standing[]): string {
  const titles = standings[0]?.scores?.map(({ title }) => title);
  const tiers = titles ? [] : Object.keys(standings[0]?.winsByTier ?? {});
  return formatTable(
    ["Rank", "Name", ...(titles ?? ["Wins"]), "Bonus", ...tiers.map(formatTier), "Mean place"],
    standings.map(({ rank, name, wins, scores = [{ value: wins }], bonus, winsByTier, meanPlace }) => [
      String(rank),
      name,
      ...scores.map(({ value }) => formatCount(value)),
      bonus > 0 ? `+${bonus}` : "·",
      ...tiers.map((tier) => countOrDot(winsByTier[tier])),
      meanPlace.toFixed(1),
    ]),
    1,
  );
}
