import type { Standing } from "@clanmelee/engine";
import { formatTable } from "./table.ts";
import { formatTier } from "./text.ts";

const countOrDot = (count: number | undefined): string => (count ? String(count) : "·");

export function formatStandings(standings: Standing[]): string {
  const tiers = Object.keys(standings[0]?.winsByTier ?? {});
  return formatTable(
    ["Rank", "Clan", "Wins", "Bonus", ...tiers.map(formatTier), "Mean place"],
    standings.map(({ rank, name, wins, bonus, winsByTier, meanPlace }) => [
      String(rank),
      name,
      String(wins),
      bonus > 0 ? `+${bonus}` : "·",
      ...tiers.map((tier) => countOrDot(winsByTier[tier])),
      meanPlace.toFixed(1),
    ]),
    1,
  );
}
