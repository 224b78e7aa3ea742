import { counted } from "@clanmelee/engine/wording";
import { Card, EntrantName, leadersIn, Lineup, LongList, type Results, type RoundInFull } from "@clanmelee/view-kit";
import { type ReactNode } from "react";
import { Link } from "wouter";
import { Heading } from "../ui/heading.tsx";
import { describeFault } from "./faults.ts";
import { RoundReplay } from "./round-replay.tsx";
import { SatOutNotice } from "./sat-out-notice.tsx";
import { tierSuffix } from "./tiers.ts";

interface Props {
  game: string;
  rulesVersion: number;
  results: Results;
  round: RoundInFull;
  /** The address of the evaluation's page. */
  base: string;
}

export function RoundView({ game, rulesVersion, results, round, base }: Props): ReactNode {
  const previous = results.rounds.findLast((other) => other.round < round.round);
  const next = results.rounds.find((other) => other.round > round.round);
  const [leader, ...tied] = leadersIn(round);
  return (
    <Lineup value={results.entrants}>
      <Heading
        title={`Round ${round.round}`}
        above={
          <>
            <Link href={base || "/"}>All rounds</Link>
            {tierSuffix(results.plan, round.round)}
          </>
        }
      >
        {previous && (
          <Link className="button" href={`${base}/rounds/${previous.round}`}>
            ← Round {previous.round}
          </Link>
        )}
        {next && (
          <Link className="button" href={`${base}/rounds/${next.round}`}>
            Round {next.round} →
          </Link>
        )}
      </Heading>
      <p className="round-outcome row">
        {leader === undefined ? (
          "Nobody won."
        ) : (
          <>
            <EntrantName name={leader} /> {tied.length > 0 && `and ${counted(tied.length, "other")} `}won
          </>
        )}
      </p>
      <SatOutNotice rounds={[round]} />
      <RoundReplay game={game} rulesVersion={rulesVersion} results={results} round={round} />
      {round.faults.length > 0 && (
        <Card title="Faults" aside="A fault forfeits this round only">
          <LongList
            items={round.faults}
            label="Find a fault"
            textOf={(fault) => `${fault.name} ${describeFault(fault)}`}
          >
            {(shown) => (
              <ul className="list">
                {shown.map((fault) => (
                  <li key={fault.name}>
                    <p className="row">
                      <EntrantName name={fault.name} /> {describeFault(fault)}
                    </p>
                    {fault.message && <pre>{fault.message}</pre>}
                  </li>
                ))}
              </ul>
            )}
          </LongList>
        </Card>
      )}
      {round.logs.length > 0 && (
        <Card title="Console output" aside="Only its owner and staff see it">
          {round.logs.map(({ name, text }) => (
            <details key={name} open={round.logs.length === 1}>
              <summary>
                <EntrantName name={name} />
              </summary>
              <pre>{text}</pre>
            </details>
          ))}
        </Card>
      )}
    </Lineup>
  );
}
