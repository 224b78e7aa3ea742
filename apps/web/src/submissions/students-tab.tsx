import type { TournamentView } from "@clanmelee/api";
import { Card, Empty, Table } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useStudents } from "../api/reads.ts";
import { When } from "../ui/status.tsx";
import { LateWorkCard } from "./late-work-card.tsx";
import { SubmitForCard } from "./submit-for-card.tsx";
import { VersionLink } from "./versions.tsx";

export default function StudentsTab({
  tournament: { id, courseId, stage, closedAt },
}: {
  tournament: TournamentView;
}): ReactNode {
  const students = useStudents(id);
  if (students.length === 0) {
    return (
      <Empty title="No students yet">
        Give them the join link from <Link href={`/courses/${courseId}`}>the course's page</Link>.
      </Empty>
    );
  }
  return (
    <>
      {(stage === "review" || stage === "published") && <LateWorkCard tournament={id} />}
      <Card
        title="Submissions"
        aside={`${students.filter(({ entered }) => entered).length} of ${students.length} have a version entered`}
      >
        <Table
          label="Students"
          className="unbroken"
          columns={["Student", "Entered", "Latest", "Plays as", "Handed in"]}
        >
          {students.map(({ id, name, email, entered, latest }) => (
            <tr key={id}>
              <td>
                <bdi>{name}</bdi>
                <bdi className="muted">{email}</bdi>
              </td>

              <td>{entered ? <VersionLink submission={entered} /> : <span className="tag bad">nothing</span>}</td>
              <td>{latest && <VersionLink submission={latest} />}</td>
              <td>
                <bdi>{entered?.botName}</bdi>
              </td>
              <td>{latest && <When at={latest.createdAt} />}</td>
            </tr>
          ))}
        </Table>
      </Card>
      <SubmitForCard tournament={id} students={students} isLate={closedAt !== null} />
    </>
  );
}
