import type { StudentStatus } from "@clanmelee/client";
import type { ComponentProps, ReactNode } from "react";
import { Select } from "../ui/select.tsx";

export function StudentChoice({
  students,
  ...select
}: { students: Pick<StudentStatus, "id" | "name" | "knownAs">[] } & ComponentProps<"select">): ReactNode {
  const options = students.map(({ id, name, knownAs: [key] }) => [id, key ? `${name} (${key})` : name] as const);
  return <Select label="Student" options={[["", "Choose…"], ...options]} {...select} />;
}
