import type { StudentStatus } from "@clanmelee/api";
import { useId, type ComponentProps, type ReactNode } from "react";

export function StudentChoice({
  students,
  ...select
}: { students: StudentStatus[] } & ComponentProps<"select">): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>Student</label>
      <select id={id} required {...select}>
        <option value="">Choose…</option>
        {students.map((student) => (
          <option key={student.id} value={student.id}>
            {student.name} {student.knownAs[0] && `(${student.knownAs[0]})`}
          </option>
        ))}
      </select>
    </div>
  );
}
