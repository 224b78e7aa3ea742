import type { StudentStatus, TournamentView } from "@clanmelee/client";
import { formatCount } from "@clanmelee/engine/wording";
import { Card, Empty, LongList, Table } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useStudents } from "../api/reads.ts";
import { detailsAmong, NameCell } from "../roster/person.tsx";
import { isFinalPlayed } from "../tournaments/stages.ts";
import { ShortTime } from "../ui/time.tsx";
import { LateWorkCard } from "./late-work-card.tsx";
import { SubmitForCard } from "./submit-for-card.tsx";
import { VersionLink } from "./versions.tsx";

function Row({ student: { name, entered, latest }, details }: { student: StudentStatus; details: string }): ReactNode {
  return (
    <tr>
      <NameCell details={details}>{name}</NameCell>
      <td>{entered ? <VersionLink submission={entered} /> : <span className="tag bad">nothing</span>}</td>
      <td>{latest && <VersionLink submission={latest} />}</td>
      <td>
        <bdi>{entered?.botName}</bdi>
      </td>
      <td>{latest && <ShortTime at={latest.createdAt} />}</td>
    </tr>
  );
}

export default function StudentsTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { id, courseId } = tournament;
  const students = useStudents(id);
  if (students.length === 0) {
    return (
      <Empty title="No students yet">
        <Link href={`/courses/${courseId}/roster`}>Import the roster</Link>, or give out the join code.
      </Empty>
    );
  }
  const detailsOf = detailsAmong(students);
  const textOf = (one: StudentStatus): string =>
    [one.name, detailsOf(one), one.entered ? one.entered.botName : "nothing", one.latest?.status].join(" ");
  return (
    <>
      {isFinalPlayed(tournament) && <LateWorkCard tournament={id} />}
      <Card
        title="Submissions"
        aside={`${formatCount(students.filter(({ entered }) => entered).length)} of ${formatCount(students.length)} have a version entered`}
      >
        <LongList items={students} label="Find a student" textOf={textOf}>
          {(shown) => (
            <Table
              label="Students"
              className="nowrap tall"
              columns={["Student", "Entered", "Latest", "Plays as", "Handed in"]}
            >
              {shown.map((student) => (
                <Row key={student.id} student={student} details={detailsOf(student)} />
              ))}
            </Table>
          )}
        </LongList>
      </Card>
      <SubmitForCard tournament={tournament} students={students} />
    </>
  );
}
