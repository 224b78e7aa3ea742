import type { Grade, OwnGrade } from "@clanmelee/client";
import { describeGivenFor } from "@clanmelee/messages";
import { Table } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { CRITERIA } from "./parts.ts";

interface LineProps {
  title: string;
  mark: Partial<Grade["bonus"]>;
  outOf?: number;
  outdated?: Grade["outdated"][number];
}

function Line({ title, mark, outOf, outdated }: LineProps): ReactNode {
  return (
    <tr>
      <th scope="row">
        {title}
        {mark.reason && (
          <p className="muted">
            Set by staff{mark.proposed !== null && `, in place of ${mark.proposed}`}: {mark.reason}
          </p>
        )}
        {outdated && <p className="muted">Given {describeGivenFor(outdated.submission)}</p>}
      </th>
      <td>
        <b>{mark.points ?? "–"}</b>
        {outOf !== undefined && ` of ${outOf}`}
      </td>
    </tr>
  );
}

export function Summary({ grade, outOf }: { grade: Grade; outOf: OwnGrade["outOf"] }): ReactNode {
  const outdated = new Map(grade.outdated.map((mark) => [mark.part, mark]));
  return (
    <Table label="Marks" className="mark-summary">
      <tbody>
        <Line
          title="Correctness"
          mark={grade.correctness}
          outOf={outOf.correctness}
          outdated={outdated.get("correctness")}
        />
        {CRITERIA.filter(([part]) => outOf[part] > 0).map(([part, title]) => (
          <Line
            key={part}
            title={title}
            mark={{ points: grade[part] }}
            outOf={outOf[part]}
            outdated={outdated.get(part)}
          />
        ))}
        <Line title="Overall" mark={grade.overall} outOf={outOf.overall} outdated={outdated.get("overall")} />
        <Line title="Bonus" mark={grade.bonus} outdated={outdated.get("bonus")} />
        <Line title="Total" mark={{ points: grade.total }} />
      </tbody>
    </Table>
  );
}
