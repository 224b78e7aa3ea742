type Identifiers = Record<"email" | "login" | "studentNumber", string | null>;

/** Returns what distinguishes a student from another of the same name, with the most familiar first. */
export const identifiersOf = (student: Identifiers): string[] =>
  [...new Set([student.email, student.login, student.studentNumber])].filter((key) => key !== null);

/** Names a person within a sentence, so that a namesake cannot be taken for them. */
export function describePerson(person: Identifiers & { name: string }): string {
  const [identifier] = identifiersOf(person);
  return identifier ? `${person.name} (${identifier})` : person.name;
}
