/** Returns what distinguishes a student from another of the same name, with the most familiar first. */
export const identifiersOf = (student: Record<"email" | "login" | "studentNumber", string | null>): string[] =>
  [...new Set([student.email, student.login, student.studentNumber])].filter((key) => key !== null);
