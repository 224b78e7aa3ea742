import type { MemberView } from "@clanmelee/client";
import { identifiersOf } from "@clanmelee/messages";
import type { ReactNode } from "react";

type Person = Pick<MemberView, "name" | "email" | "login" | "studentNumber" | "section">;
export type ListedPerson = Person & Pick<MemberView, "id" | "onRoster">;

export const detailsOf = ({ email, login, studentNumber, section }: Person): string =>
  [email, login, studentNumber, section].filter(Boolean).join(" · ");

/** An account from the join code can have the very name and email of a roster entry, until the two are linked. */
export function detailsAmong(people: ListedPerson[]): (person: ListedPerson) => string {
  const hasRoster = people.some(({ onRoster }) => onRoster);
  return (person) =>
    [hasRoster && !person.onRoster && "not on the roster", detailsOf(person)].filter(Boolean).join(" · ");
}

/** A name within a line of text, with what tells it from a namesake's. */
export function PersonName({ person, children }: { person: Person; children?: ReactNode }): ReactNode {
  return (
    <span>
      <bdi>{children ?? person.name}</bdi> <bdi className="muted">{identifiersOf(person)[0]}</bdi>
    </span>
  );
}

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
