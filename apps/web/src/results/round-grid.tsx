import type { RoundResult } from "@clanmelee/engine";
import { counted, formatTier } from "@clanmelee/engine/wording";
import { formatLeaders } from "@clanmelee/messages";
import { Crest, leadersIn, Lineup, type Results } from "@clanmelee/view-kit";
import { use, type ReactNode } from "react";
import { Link } from "wouter";
import { hasTiers } from "./tiers.ts";

function PlayedRound({ result, base }: { result: RoundResult; base?: string }): ReactNode {
  const { round, faults } = result;
  const leaders = leadersIn(result);
  const winner = formatLeaders(leaders);
  const isMine = use(Lineup).some((entrant) => entrant.mine && leaders.includes(entrant.name));
  const className = isMine ? "cell played mine" : "cell played";
  const content = (
    <>
      <span className="number">
        <span className="visually-hidden">Round </span>
        {round}{" "}
      </span>
      {winner === undefined ? (
        <span className="crest" aria-hidden>
          –
        </span>
      ) : (
        <Crest name={leaders[0]!} />
      )}
      <bdi title={winner}>{winner ?? "No winner"}</bdi>
      {faults.length > 0 && (
        <span className="flag" role="img" aria-label={counted(faults.length, "fault")}>
          ▲
        </span>
      )}
    </>
  );
  if (base === undefined) return <span className={className}>{content}</span>;
  return (
    <Link className={className} href={`${base}/rounds/${round}`}>
      {content}
    </Link>
  );
}

/** With `base`, played rounds link to their pages below it. */
export function RoundGrid({ plan, rounds, base }: Pick<Results, "plan" | "rounds"> & { base?: string }): ReactNode {
  const played = new Map(rounds.map((result) => [result.round, result]));
  return (
    <div className="round-grid">
      {[...Map.groupBy(plan, ({ tier }) => tier)].map(([tier, planned]) => (
        <div key={tier}>
          {hasTiers(plan) && <h3>{formatTier(tier)}</h3>}
          <ol>
            {planned.map(({ round }) => (
              <li key={round}>
                {played.has(round) ? (
                  <PlayedRound result={played.get(round)!} base={base} />
                ) : (
                  <span className="cell">
                    <span className="number">
                      {round}
                      <span className="visually-hidden"> is not played yet</span>
                    </span>
                  </span>
                )}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
