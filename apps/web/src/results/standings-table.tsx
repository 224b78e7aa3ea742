import type { Standing } from "@clanmelee/engine";
import { formatCount, formatTier } from "@clanmelee/engine/wording";
import { EntrantName, Table, useEntrant, type Entrant, type Results } from "@clanmelee/view-kit";
import type { ReactNode } from "react";

const SHADES = 4;

interface RowProps {
  standing: Standing;
  tiers: [tier: string, mostWins: number][];
  entrantsByOwner: Map<string | undefined, Entrant[]>;
}

function Row({ standing, tiers, entrantsByOwner }: RowProps): ReactNode {
  const { rank, name, wins, scores = [{ title: "", value: wins }], bonus, winsByTier, meanPlace } = standing;
  const { mine, owner, ownerKnownAs, opponent } = useEntrant(name);
  const hasNamesake = ownerKnownAs && entrantsByOwner.get(owner)!.length > 1;
  return (
    <tr className={mine ? "mine" : undefined}>
      <td className="rank">{rank}</td>
      <th scope="row" className="grow">
        <EntrantName name={name} />
        {(owner || opponent) && (
          <small className="owner" title={ownerKnownAs}>
            {owner ?? "Opponent"}
          </small>
        )}
        {hasNamesake && (
          <small className="owner" title={ownerKnownAs}>
            {ownerKnownAs}
          </small>
        )}
      </th>
      {scores.map(({ title, value }, index) => (
        <td key={title} className={index === 0 ? "wins" : "minor"}>
          {formatCount(value)}
        </td>
      ))}
      <td>{bonus > 0 ? <span className="tag gold">+{bonus}</span> : "·"}</td>
      {tiers.map(([tier, mostWins]) => (
        <td key={tier} className="tier minor">
          <span data-shade={Math.ceil((SHADES * (winsByTier[tier] ?? 0)) / mostWins)}>{winsByTier[tier] || "·"}</span>
        </td>
      ))}
      <td className="minor">{meanPlace > 0 ? meanPlace.toFixed(1) : "·"}</td>
    </tr>
  );
}

export function StandingsTable({ results, shown }: { results: Results; shown: Standing[] }): ReactNode {
  const titles = results.standings[0]?.scores?.map(({ title }) => title);
  const tiers = [...Map.groupBy(titles ? [] : results.plan, ({ tier }) => tier)].map(
    ([tier, rounds]): [string, number] => [
      tier,
      Math.max(rounds.length, ...results.standings.map(({ winsByTier }) => winsByTier[tier] ?? 0)),
    ],
  );
  const entrantsByOwner = Map.groupBy(results.entrants, ({ owner }) => owner);
  return (
    <Table label="Standings" className="figures standings">
      <thead>
        <tr>
          <th>Rank</th>
          <th className="grow">Name</th>
          {(titles ?? ["Wins"]).map((title, index) => (
            <th key={title} className={index === 0 ? undefined : "minor"}>
              {title}
            </th>
          ))}
          <th>Bonus</th>
          {tiers.map(([tier]) => (
            <th key={tier} className="tier minor">
              <span className="visually-hidden">Wins at </span>
              {formatTier(tier)}
            </th>
          ))}
          <th className="minor">Mean place</th>
        </tr>
      </thead>
      <tbody>
        {shown.map((standing) => (
          <Row key={standing.name} standing={standing} tiers={tiers} entrantsByOwner={entrantsByOwner} />
        ))}
      </tbody>
    </Table>
  );
}
