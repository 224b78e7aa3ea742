import type { ComponentProps, ReactNode } from "react";
import { detailsAmong, type ListedPerson } from "../roster/person.tsx";
import { Select } from "../ui/select.tsx";

export function StudentChoice({
  students,
  ...select
}: { students: ListedPerson[] } & ComponentProps<"select">): ReactNode {
  const detailsOf = detailsAmong(students);
  const options = students.map(
    (one) => [one.id, detailsOf(one) ? `${one.name} (${detailsOf(one)})` : one.name] as const,
  );
  return <Select label="Student" options={[["", "Choose…"], ...options]} {...select} />;
}
