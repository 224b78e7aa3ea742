import { Card, Table } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { isUnderWay, useLateWork } from "../api/reads.ts";
import { PersonCell } from "../roster/person.tsx";
import { Action } from "../ui/form.tsx";
import { Status } from "../ui/status.tsx";
import { ShortTime } from "../ui/time.tsx";

export function LateWorkCard({ tournament }: { tournament: string }): ReactNode {
  const late = useLateWork(tournament);
  if (late.length === 0) return null;
  const isStalled = late.some(({ run }) => run?.status !== "done") && !late.some(({ run }) => run && isUnderWay(run));
  return (
    <Card title="Late work" aside="Each gets its mark from a run of its own, and the final's bonuses stay">
      <Table label="Late work" className="nowrap" columns={["Student", "Work", "Handed in", "Its run"]}>
        {late.map(({ student, submission, run, hasOutdatedMarks }) => (
          <tr key={student.id}>
            <PersonCell person={student} />
            <td>
              <Link href={`/submissions/${submission.id}`}>Version {submission.versionLabel}</Link>{" "}
              {hasOutdatedMarks && (
                <Link className="tag bad" href={`/tournaments/${tournament}/grades/${student.id}`}>
                  outdated marks
                </Link>
              )}
            </td>
            <td>
              <ShortTime at={submission.createdAt} />
            </td>
            <td>
              {run && <Link href={`/evaluations/${run.id}`}>Late run</Link>} <Status status={run?.status ?? "queued"} />
            </td>
          </tr>
        ))}
      </Table>
      {isStalled && (
        <div className="row">
          <Action run={() => api.post("/api/tournaments/{id}/late-work", { path: { id: tournament } })}>
            Start the missing runs
          </Action>
        </div>
      )}
    </Card>
  );
}
