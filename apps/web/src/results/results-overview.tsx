import { Card, RESULTS_WITHOUT_SEARCH, EntrantName, Lineup, LongList, type Results } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Podium } from "./podium.tsx";
import { RoundGrid } from "./round-grid.tsx";
import { SatOutNotice } from "./sat-out-notice.tsx";
import { StandingsTable } from "./standings-table.tsx";

/** Further down, an entrant's own row is below the fold. */
const ROWS_ABOVE_THE_FOLD = 8;

export function ResultsOverview({
  results,
  base,
  isStaff,
}: {
  results: Results;
  base: string;
  isStaff?: boolean;
}): ReactNode {
  const { entrants, standings, plan, rounds } = results;
  const ownName = entrants.find((entrant) => entrant.mine)?.name;
  const own = standings.slice(ROWS_ABOVE_THE_FOLD).find(({ name }) => name === ownName);
  const hasFaults = rounds.some(({ faults }) => faults.length > 0);
  const owners = new Map(entrants.map(({ name, owner = "", ownerKnownAs = "" }) => [name, `${owner} ${ownerKnownAs}`]));
  const textOf = ({ name }: { name: string }): string => `${name} ${owners.get(name)}`;
  return (
    <Lineup value={entrants}>
      <SatOutNotice rounds={rounds} isStaff={isStaff} />
      <div className={rounds.length < plan.length ? "columns results unfinished" : "columns results"}>
        <Card
          title="Standings"
          aside={standings[0]?.scores ? "Totals over all rounds" : "Wins in all, and in each tier"}
        >
          {rounds.length === plan.length && <Podium standings={standings} />}
          {own && (
            <p className="notice row">
              <EntrantName name={own.name} /> has rank {own.rank} of {standings.length}.
            </p>
          )}
          <LongList
            items={standings}
            label="Find in the standings"
            textOf={textOf}
            searchAbove={RESULTS_WITHOUT_SEARCH}
          >
            {(shown) => <StandingsTable results={results} shown={shown} />}
          </LongList>
        </Card>
        <Card title="Rounds" aside={`Open one to replay it${hasFaults ? ". ▲ marks a fault" : ""}`}>
          <RoundGrid plan={plan} rounds={rounds} base={base} />
        </Card>
      </div>
    </Lineup>
  );
}
