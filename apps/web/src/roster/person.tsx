import type { MemberView } from "@clanmelee/client";
import type { ReactNode } from "react";

type Person = Pick<MemberView, "name" | "email" | "login" | "studentNumber" | "section">;

export const detailsOf = ({ email, login, studentNumber, section }: Person): string =>
  [email, login, studentNumber, section].filter(Boolean).join(" · ");

export function NameCell({ details, children }: { details: string; children: ReactNode }): ReactNode {
  return (
    <td>
      <bdi>{children}</bdi>
      <bdi className="muted" title={details}>
        {details}
      </bdi>
    </td>
  );
}

export function PersonCell({ person, children }: { person: Person; children?: ReactNode }): ReactNode {
  return <NameCell details={detailsOf(person)}>{children ?? person.name}</NameCell>;
}
