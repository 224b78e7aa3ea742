import type { Standing } from "@clanmelee/engine";
import { counted, formatCount } from "@clanmelee/engine/wording";
import { Crest } from "@clanmelee/view-kit";
import type { ReactNode } from "react";

const STEPS = 3;
const TIED_NAMED = 10;

export function Podium({ standings }: { standings: Standing[] }): ReactNode {
  const placed = standings.filter(({ rank, wins, scores }) => rank <= STEPS && (scores?.[0]?.value ?? wins) > 0);
  if (placed.length === 0) return null;
  const tied = placed.slice(STEPS);
  return (
    <div className="podium">
      <ol aria-label="Podium">
        {placed.slice(0, STEPS).map(({ name, rank, wins, scores: [score] = [], bonus }) => (
          <li key={name} data-rank={rank}>
            <Crest name={name} />
            <bdi>{name}</bdi>
            <span className="muted">
              {score ? `${score.title}: ${formatCount(score.value)}` : counted(wins, "win")}
              {bonus > 0 && ` · +${bonus}\u00a0bonus`}
            </span>
            <span className="step">{rank}</span>
          </li>
        ))}
      </ol>
      {tied.length > 0 && (
        <p className="muted">
          Also in place {tied[0]!.rank}:{" "}
          {tied
            .slice(0, TIED_NAMED)
            .map(({ name }) => name)
            .join(", ")}
          {tied.length > TIED_NAMED && ` and ${counted(tied.length - TIED_NAMED, "other")}`}
        </p>
      )}
    </div>
  );
}
