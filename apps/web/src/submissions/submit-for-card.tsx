import type { StudentStatus } from "@clanmelee/api";
import { Card } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { DropZone } from "./drop-zone.tsx";
import { StudentChoice } from "./student-choice.tsx";

interface Props {
  tournament: string;
  students: StudentStatus[];
  isLate: boolean;
}

export function SubmitForCard({ tournament, students, isLate }: Props): ReactNode {
  const [student, setStudent] = useState("");
  return (
    <div className="columns">
      <Card title="Submit for a student" aside="Whatever the deadline">
        {isLate && (
          <p className="notice">The final has been started, so this is late work: it gets a mark, but no bonus.</p>
        )}
        <StudentChoice students={students} value={student} onChange={({ target }) => setStudent(target.value)} />
        {student && <DropZone path={`/tournaments/${tournament}/students/${student}`} />}
      </Card>
      <Card title="Collect from git" aside="For the whole class">
        <p>
          Make a CSV file with a student's email or login and a repository's address in each row. These commands pull
          them on your computer, with your access to them, and submit each:
        </p>
        <pre>{`clanmelee login ${location.origin}\nclanmelee collect repositories.csv --tournament ${tournament}`}</pre>
      </Card>
    </div>
  );
}
