import { describeGivenFor } from "@clanmelee/messages";
import type { Cell } from "../sheets/csv.ts";
import type { Grade } from "./schemas.ts";
import { OVERRIDES } from "./weights.ts";

/** Instructors' scripts rely on these names and their order. */
const COLUMNS: Record<string, (grade: Grade) => Cell> = {
  name: ({ student }) => student.name,
  email: ({ student }) => student.email,
  login: ({ student }) => student.login,
  student_number: ({ student }) => student.studentNumber,
  section: ({ student }) => student.section,
  submission: ({ submission }) => (submission?.late ? `${submission.status} (late)` : (submission?.status ?? "none")),
  correctness: ({ correctness }) => correctness.points,
  design: ({ design }) => design,
  style: ({ style }) => style,
  tests: ({ tests }) => tests,
  git: ({ git }) => git,
  overall: ({ overall }) => overall.points,
  bonus: ({ bonus }) => bonus.points,
  total: ({ total }) => total,
  overrides: (grade) =>
    OVERRIDES.flatMap((part) => (grade[part].reason ? `${part}: ${grade[part].reason}` : [])).join(" | "),
  comment: ({ comment }) => comment,
  outdated: ({ outdated }) =>
    outdated.map(({ part, submission }) => `${part}: ${describeGivenFor(submission)}`).join(" | "),
};

export const gradeTable = (grades: Grade[]): Cell[][] => [
  Object.keys(COLUMNS),
  ...grades.map((grade) => Object.values(COLUMNS).map((cellOf) => cellOf(grade))),
];
