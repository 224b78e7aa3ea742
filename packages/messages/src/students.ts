/** What tells a student from a namesake, the most familiar first. */
export const identifiersOf = (student: Record<"email" | "login" | "studentNumber", string | null>): string[] =>
  [...new Set([student.email, student.login, student.studentNumber])].filter((key) => key !== null);
