import type { StudentStatus, TournamentView } from "@clanmelee/client";
import { Card } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { HandInNotice } from "../tournaments/hand-in-notice.tsx";
import { DropZone } from "./drop-zone.tsx";
import { StudentChoice } from "./student-choice.tsx";

interface Props {
  tournament: TournamentView;
  students: StudentStatus[];
}

export function SubmitForCard({ tournament, students }: Props): ReactNode {
  const [student, setStudent] = useState("");
  return (
    <div className="columns">
      <Card title="Submit for a student" aside="Whatever the deadline">
        <HandInNotice tournament={tournament} />
        <StudentChoice students={students} value={student} onChange={({ target }) => setStudent(target.value)} />
        {student && <DropZone tournament={tournament.id} student={student} />}
      </Card>
      <Card title="Collect from git" aside="For the whole class">
        <p>
          Make a CSV file with a student's email or login and a repository's address in each row. These commands pull
          them on your computer, with your access to them, and submit each:
        </p>
        <pre>{`clanmelee login ${location.origin}\nclanmelee collect repositories.csv --tournament ${tournament.id}`}</pre>
      </Card>
    </div>
  );
}
