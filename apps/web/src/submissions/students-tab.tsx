import type { StudentStatus, TournamentView } from "@clanmelee/client";
import { formatCount } from "@clanmelee/engine/wording";
import { Card, Empty, LongList, Table } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useStudents } from "../api/reads.ts";
import { isFinalPlayed } from "../tournaments/stages.ts";
import { ShortTime } from "../ui/time.tsx";
import { LateWorkCard } from "./late-work-card.tsx";
import { SubmitForCard } from "./submit-for-card.tsx";
import { VersionLink } from "./versions.tsx";

function Row({ student: { name, knownAs, entered, latest } }: { student: StudentStatus }): ReactNode {
  return (
    <tr>
      <td>
        <bdi>{name}</bdi>
        <bdi className="muted">{knownAs[0]}</bdi>
      </td>
      <td>{entered ? <VersionLink submission={entered} /> : <span className="tag bad">nothing</span>}</td>
      <td>{latest && <VersionLink submission={latest} />}</td>
      <td>
        <bdi>{entered?.botName}</bdi>
      </td>
      <td>{latest && <ShortTime at={latest.createdAt} />}</td>
    </tr>
  );
}

const textOf = ({ name, knownAs, entered, latest }: StudentStatus): string =>
  [name, ...knownAs, entered ? entered.botName : "nothing", latest?.status].join(" ");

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
                <Row key={student.id} student={student} />
              ))}
            </Table>
          )}
        </LongList>
      </Card>
      <SubmitForCard tournament={tournament} students={students} />
    </>
  );
}
