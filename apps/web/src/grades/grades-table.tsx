import type { Grade, GradeList } from "@clanmelee/client";
import { counted } from "@clanmelee/engine/wording";
import { LongList, Table } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { detailsAmong, NameCell } from "../roster/person.tsx";
import { CRITERIA } from "./parts.ts";

function notesOf({ submission, outdated, evidence }: GradeList["grades"][number]): string[] {
  return [
    !submission && "nothing submitted",
    submission && submission.status !== "accepted" && submission.status,
    submission?.late && "late",
    outdated.length > 0 && "outdated marks",
    evidence.typeErrors > 0 && "type errors",
    evidence.faultCount > 0 && counted(evidence.faultCount, "fault"),
    evidence.unmet.length > 0 && "too few kinds",
  ].filter((note) => typeof note === "string");
}

const shown = ({ points, reason }: Grade["bonus"]): string => `${reason ? "* " : ""}${points ?? "–"}`;

export function GradesTable({
  tournament,
  list: { grades, outOf },
}: {
  tournament: string;
  list: GradeList;
}): ReactNode {
  const detailsOf = detailsAmong(grades.map(({ student }) => student));
  const criteria = CRITERIA.filter(([part]) => outOf[part] > 0);
  const columns = [
    "Student",
    "Notes",
    `Correctness /${outOf.correctness}`,
    ...criteria.map(([part, title]) => `${title} /${outOf[part]}`),
    `Overall /${outOf.overall}`,
    "Bonus",
    "Total",
  ];
  return (
    <LongList
      items={grades}
      label="Find a student"
      textOf={(one) => [one.student.name, detailsOf(one.student), ...notesOf(one)].join(" ")}
    >
      {(rows) => (
        <Table label="Grades" className="figures tall" columns={columns}>
          {rows.map((grade) => (
            <tr key={grade.student.id}>
              <NameCell details={detailsOf(grade.student)}>
                <Link href={`/tournaments/${tournament}/grades/${grade.student.id}`}>{grade.student.name}</Link>
              </NameCell>
              <td>
                <div className="row">
                  {notesOf(grade).map((note) => (
                    <span key={note} className="tag">
                      {note}
                    </span>
                  ))}
                </div>
              </td>
              <td>{shown(grade.correctness)}</td>
              {criteria.map(([part]) => (
                <td key={part}>{grade[part] ?? "–"}</td>
              ))}
              <td>{shown(grade.overall)}</td>
              <td>{shown(grade.bonus)}</td>
              <td>
                <b>{grade.total ?? "–"}</b>
              </td>
            </tr>
          ))}
        </Table>
      )}
    </LongList>
  );
}
