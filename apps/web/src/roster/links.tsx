import type { MemberView } from "@clanmelee/client";
import type { ReactNode } from "react";
import { useAnswer } from "../api/cache.ts";
import { api } from "../api/client.ts";
import { Action, Form } from "../ui/form.tsx";
import { Select } from "../ui/select.tsx";
import { detailsOf } from "./person.tsx";

interface Props {
  path: { id: string; userId: string };
  member: MemberView;
  /** The course's other students. */
  others: MemberView[];
}

const LINK = "/api/courses/{id}/members/{userId}/link";

const describe = (person: MemberView["linkedWith"][number]): string =>
  `${person.name} (${detailsOf(person) || "no identifiers"})`;

/** Nothing is chosen beforehand, since a wrong link shows one student the other's source and marks. */
function LinkForm({ path, member, others }: Props): ReactNode {
  const { entryId: likelyId } = useAnswer(LINK, { path });
  const rankOf = ({ id, account }: MemberView): number => (id === likelyId ? 0 : account ? 2 : 1);
  const options = others
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map((one) => [one.id, `${describe(one)}${one.id === likelyId ? ", the likeliest" : ""}`] as const);
  return (
    <Form<"entryId">
      submit="Link the two"
      question={({ entryId }) =>
        `Are ${describe(member)} and ${describe(others.find(({ id }) => id === entryId)!)} the same person? ` +
        "Each will see the submissions and marks of both."
      }
      onSubmit={(body) => api.post(LINK, { path, body })}
    >
      <Select label="The same student as" name="entryId" options={[["", "Choose…"], ...options]} />
      <p className="muted">
        Anyone with the join code can give any name and email, so make sure who this is. The two become one student with
        the work of both. You can undo it here.
      </p>
    </Form>
  );
}

function UndoLinks({ path, member }: Props): ReactNode {
  const links =
    member.linkedWith.length === 0 && member.onRoster && member.account
      ? [{ otherId: member.id, text: `the account ${member.account}` }]
      : member.linkedWith.map((other) => ({ otherId: other.id, text: describe(other) }));
  return links.map(({ otherId, text }) => (
    <div className="row" key={otherId}>
      <Action
        question={`Unlink ${text} from ${describe(member)}? Each keeps their own submissions, and the marks given for them. What staff have uploaded since the link stays with ${describe(member)}.`}
        run={() => api.delete(LINK, { path, query: { otherId } })}
      >
        Unlink
      </Action>
      <span className="muted">Linked with {text}</span>
    </div>
  ));
}

export function Links(props: Props): ReactNode {
  const { member, others } = props;
  const lacksEntry = !member.onRoster && others.some(({ onRoster }) => onRoster);
  return (
    <>
      <UndoLinks {...props} />
      {others.length > 0 && (
        <details open={lacksEntry}>
          <summary>{lacksEntry ? "Link to a roster entry" : "Link to another entry of this student"}</summary>
          <LinkForm {...props} />
        </details>
      )}
    </>
  );
}
