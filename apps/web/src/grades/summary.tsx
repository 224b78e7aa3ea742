import type { Grade, OwnGrade } from "@clanmelee/api";
import { Table } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { CRITERIA } from "./parts.ts";

function Line({ title, mark, outOf }: { title: string; mark: Partial<Grade["bonus"]>; outOf?: number }): ReactNode {
  return (
    <tr>
      <th scope="row">
        {title}
        {mark.reason && (
          <p className="muted">
            Set by staff{mark.proposed !== null && `, in place of ${mark.proposed}`}: {mark.reason}
          </p>
        )}
      </th>
      <td>
        <b>{mark.points ?? "–"}</b>
        {outOf !== undefined && ` of ${outOf}`}
      </td>
    </tr>
  );
}

export function Summary({ grade, outOf }: { grade: Grade; outOf: OwnGrade["outOf"] }): ReactNode {
  return (
    <Table label="Marks" className="sums">
      <tbody>
        <Line title="Correctness" mark={grade.correctness} outOf={outOf.correctness} />
        {CRITERIA.filter(([part]) => outOf[part] > 0).map(([part, title]) => (
          <Line key={part} title={title} mark={{ points: grade[part] }} outOf={outOf[part]} />
        ))}
        <Line title="Overall" mark={grade.overall} outOf={outOf.overall} />
        <Line title="Bonus" mark={grade.bonus} />
        <Line title="Total" mark={{ points: grade.total }} />
      </tbody>
    </Table>
  );
}
