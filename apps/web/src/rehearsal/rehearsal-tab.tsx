import type { RehearsalView, TournamentView } from "@clanmelee/client";
import { formatTier, labelOf } from "@clanmelee/engine/wording";
import { Card, LongList } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { isUnderWay, useRehearsal } from "../api/reads.ts";
import { detailsOf, PersonName, type ListedPerson } from "../roster/person.tsx";
import { isFinalPlayed } from "../tournaments/stages.ts";
import { Action } from "../ui/form.tsx";
import { Status } from "../ui/status.tsx";
import { ExactTime, ShortTime } from "../ui/time.tsx";
import { ForecastCard } from "./forecast-card.tsx";

interface ListProps<Row> {
  title: string;
  /** What to say of an empty list. */
  none: string;
  rows: Row[];
  children?: (row: Row) => ReactNode;
}

function Students<Row extends { student: ListedPerson; submissionId?: string }>(props: ListProps<Row>): ReactNode {
  const { title, none, rows, children } = props;
  return (
    <Card title={title} aside={rows.length > 0 && rows.length}>
      {rows.length === 0 && <p className="muted">{none}</p>}
      <LongList
        items={rows}
        label={`Find a student in "${title}"`}
        textOf={({ student }) => `${student.name} ${detailsOf(student)}`}
      >
        {(shown) => (
          <ul className="list">
            {shown.map((row) => {
              const name = <b>{row.student.name}</b>;
              return (
                <li key={row.student.id}>
                  <div className="row">
                    <PersonName person={row.student}>
                      {row.submissionId ? <Link href={`/submissions/${row.submissionId}`}>{name}</Link> : name}
                    </PersonName>
                    {children?.(row)}
                  </div>
                </li>
              );
            })}
          </ul>
        )}
      </LongList>
    </Card>
  );
}

function Faults({ rehearsal: { run, faults, notRehearsed } }: { rehearsal: RehearsalView }): ReactNode {
  const clean = notRehearsed.length > 0 ? "None of the entries that it played faulted." : "Nobody faulted.";
  return (
    <Students title="Faults" none={run?.status === "done" ? clean : "A rehearsal finds them."} rows={faults}>
      {({ tiers, replaced }) => (
        <>
          {tiers.map(({ tier, round, kind, message }) => (
            <Link key={tier} className="tag bad" title={message} href={`/evaluations/${run!.id}/rounds/${round}`}>
              {formatTier(tier)}: {labelOf(kind)}
            </Link>
          ))}
          {replaced && <span className="muted">has entered another version since</span>}
        </>
      )}
    </Students>
  );
}

export default function RehearsalTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { id } = tournament;
  const rehearsal = useRehearsal(id);
  const { run, notRehearsed, missing, unchanged, extensions, sittingOut } = rehearsal;
  const mayStart = !isFinalPlayed(tournament) && !(run && isUnderWay(run));
  return (
    <div className="columns">
      <div className="stack">
        <Card title="Rehearsal" aside="Only staff see it">
          <p>It plays a fifth of the final's rounds on another seed, to find faults and to measure the time.</p>
          {run && (
            <p className="row" role="status">
              <Link href={`/evaluations/${run.id}`}>
                The last one, <ShortTime at={run.createdAt} />
              </Link>
              <Status status={run.status} />
            </p>
          )}
          {run?.failure && <p className="notice bad">{run.failure}</p>}
          {isFinalPlayed(tournament) && (
            <p className="muted">The final has been played, so there is nothing left to rehearse.</p>
          )}
          {mayStart && (
            <div className="row">
              <Action primary run={() => api.post("/api/tournaments/{id}/rehearsal", { path: { id } })}>
                Play a rehearsal
              </Action>
            </div>
          )}
        </Card>
        <ForecastCard rehearsal={rehearsal} />
      </div>
      <div className="stack">
        <Faults rehearsal={rehearsal} />
        {run && <Students title="Entered since the rehearsal" none="Nothing has been." rows={notRehearsed} />}
        <Students title="Too large for the workers" none="Nobody is known to be." rows={sittingOut}>
          {({ tiers }) => <span className="muted">may sit out at {tiers.map(formatTier).join(", ")}</span>}
        </Students>
        <Students title="Unchanged examples" none="No entry is a copy of an example or the starter." rows={unchanged}>
          {({ example }) => (
            <span className="muted">{example === null ? "the starter" : `the example ${example}`}</span>
          )}
        </Students>
        <Students title="Running extensions" none="The final would cut none short." rows={extensions}>
          {({ until }) => <ExactTime at={until} />}
        </Students>
        <Students title="Nothing entered" none="Every student has an entry." rows={missing}>
          {({ latest }) => (latest ? <Status status={latest} /> : <span className="muted">has submitted nothing</span>)}
        </Students>
      </div>
    </div>
  );
}
