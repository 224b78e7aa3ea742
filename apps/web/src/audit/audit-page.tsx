import { withLocalTimes } from "@clanmelee/messages";
import { Card, Empty } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import { useAnswer } from "../api/cache.ts";
import { useCourse } from "../api/reads.ts";
import { PersonName } from "../roster/person.tsx";
import { Heading } from "../ui/heading.tsx";
import { ShortTime } from "../ui/time.tsx";

export default function AuditPage({ id }: { id: string }): ReactNode {
  const [query] = useSearchParams();
  const { before, studentId, tournamentId } = Object.fromEntries(query);
  const { entries, next } = useAnswer("/api/courses/{id}/audit", {
    path: { id },
    query: { before: before ? Number(before) : undefined, studentId, tournamentId },
  });
  const course = useCourse(id);
  const path = `/courses/${id}/audit`;
  const scope = query.has("studentId")
    ? "One student"
    : query.has("tournamentId")
      ? "One tournament"
      : "The whole course";
  return (
    <>
      <Heading title="Audit log" above={<Link href={`/courses/${id}`}>{course.name}</Link>}>
        {query.size > 0 && (
          <Link className="button" href={path}>
            Show everything
          </Link>
        )}
      </Heading>
      <Card title={scope} aside="What staff did that may affect a grade, newest first">
        {entries.length === 0 && (
          <Empty title="Nothing yet">Deadlines, extensions, finals and marks will appear here.</Empty>
        )}
        <ul className="list">
          {entries.map(({ id: key, createdAt, actor, student, tournament, summary }) => (
            <li key={key}>
              <p>
                {student && (
                  <>
                    <PersonName person={student}>
                      <Link href={`${path}?studentId=${student.id}`}>{student.name}</Link>
                    </PersonName>
                    {": "}
                  </>
                )}
                {withLocalTimes(summary)}
              </p>
              <small className="muted">
                <bdi>{actor?.name ?? "The server"}</bdi> <bdi>{actor?.knownAs}</bdi> · <ShortTime at={createdAt} />
                {tournament && (
                  <>
                    {" · "}
                    <Link href={`/tournaments/${tournament.id}`}>{tournament.name}</Link>
                  </>
                )}
              </small>
            </li>
          ))}
        </ul>
        {next !== null && (
          <Link href={`${path}?${new URLSearchParams({ ...Object.fromEntries(query), before: `${next}` })}`}>
            Older entries
          </Link>
        )}
      </Card>
    </>
  );
}
