import type { Standing } from "@clanmelee/engine";
import { formatTier } from "@clanmelee/engine/wording";
import type { ReactNode } from "react";
import { Table } from "../ui/table.tsx";
import { ClanName } from "./crest.tsx";
import { useClan } from "./lineup.ts";
import type { Results } from "./results.ts";

const SHADES = 4;

function Row({ standing, tiers }: { standing: Standing; tiers: [tier: string, rounds: number][] }): ReactNode {
  const { rank, name, wins, bonus, winsByTier, meanPlace } = standing;
  const { mine, owner, opponent } = useClan(name);
  return (
    <tr className={mine ? "mine" : undefined}>
      <td className="rank">{rank}</td>
      <th scope="row" className="grow">
        <ClanName name={name} />
        {(owner || opponent) && <small className="owner">{owner ?? "Opponent"}</small>}
      </th>
      <td className="wins">{wins}</td>
      <td>{bonus > 0 ? <span className="tag gold">+{bonus}</span> : "·"}</td>
      {tiers.map(([tier, rounds]) => (
        <td key={tier} className="tier">
          <span data-shade={Math.ceil((SHADES * (winsByTier[tier] ?? 0)) / rounds)}>{winsByTier[tier] || "·"}</span>
        </td>
      ))}
      <td>{meanPlace > 0 ? meanPlace.toFixed(1) : "·"}</td>
    </tr>
  );
}

export function StandingsTable({ results }: { results: Results }): ReactNode {
  const tiers = [...Map.groupBy(results.plan, ({ tier }) => tier)].map(([tier, rounds]): [string, number] => [
    tier,
    rounds.length,
  ]);
  return (
    <Table label="Standings" className="figures standings">
      <thead>
        <tr>
          <th>Rank</th>
          <th className="grow">Clan</th>
          <th>Wins</th>
          <th>Bonus</th>
          {tiers.map(([tier]) => (
            <th key={tier} className="tier">
              <span className="unseen">Wins at </span>
              {formatTier(tier)}
            </th>
          ))}
          <th>Mean place</th>
        </tr>
      </thead>
      <tbody>
        {results.standings.map((standing) => (
          <Row key={standing.name} standing={standing} tiers={tiers} />
        ))}
      </tbody>
    </Table>
  );
}
