import type { MemberView } from "@clanmelee/client";
import type { ReactNode } from "react";

type Person = Pick<MemberView, "name" | "email" | "login" | "studentNumber" | "section">;

export const detailsOf = ({ email, login, studentNumber, section }: Person): string =>
  [email, login, studentNumber, section].filter(Boolean).join(" · ");

export function PersonCell({ person, children }: { person: Person; children?: ReactNode }): ReactNode {
  return (
    <td>
      <bdi>{children ?? person.name}</bdi>
      <bdi className="muted" title={detailsOf(person)}>
        {detailsOf(person)}
      </bdi>
    </td>
  );
}
