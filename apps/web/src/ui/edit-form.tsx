import { ApiError } from "@clanmelee/client";
import { mergeChanges, type Group } from "@clanmelee/messages";
import type { Control, Values } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { ConflictNotice } from "./conflict-notice.tsx";
import { useDraft } from "./drafts.ts";
import { addSeen, changesIn, leavesOf, without } from "./edits.ts";
import { Form, valuesOf, type FormProps } from "./form.tsx";

interface Edit<Stored> {
  /** Only what was edited. An inner group also has only its edited values. */
  changes: Partial<Stored>;
  /** What those were typed over. The request carries it, so that the server can refuse to overwrite anything else. */
  seen: Group;
  values: Partial<Values>;
  version: string | null | undefined;
}

interface Props<Stored, Name extends string> extends Pick<FormProps<Name>, "submit" | "question" | "children"> {
  /** Tells its draft from all others, and so includes the id of what it edits. */
  name: string;
  /** The server's newest values. Each field has its own as the default, and is named after its key. */
  stored: Stored;
  /** The same values, as the fields have them. */
  read: (values: Values<Name>, form: FormData) => Stored;
  /** What the input is about, if that can change. `save` gets it as it was when typing began. */
  version?: string | null;
  save: (edit: Edit<Stored>) => Promise<unknown>;
  done?: string;
}

const nameOf = (key: string): string => key.split(".")[0]!;

/**
 * Edits values that others may edit too. A field follows the server until it is edited, and from then on keeps what was
 * typed, across pages and reloads. A save sends only that, and a conflict is shown for the user to decide.
 */
export function EditForm<Stored extends Group, Name extends string = string>(props: Props<Stored, Name>): ReactNode {
  const { name, stored, read, version, save, done = "Saved.", question, ...rest } = props;
  const draft = useDraft(name);
  const [hadChanges, setHadChanges] = useState(false);
  const hasChanges = (): boolean => Object.keys(draft.read().seen).length > 0;

  function noteEdit({ form, name: field }: Control): void {
    const data = new FormData(form!);
    const { seen, version: first = version } = draft.read();
    draft.change({ seen: addSeen(seen, stored, read(valuesOf(data), data), nameOf(field)), version: first });
  }

  async function send(values: Values<Name>, data: FormData): Promise<void> {
    setHadChanges(hasChanges());
    if (!hasChanges()) return;
    const { seen, version: first } = draft.read();
    const changes = changesIn(read(values, data), seen);
    await save({ changes: changes as Partial<Stored>, seen, values, version: first });
    // Whatever was typed meanwhile now replaces these.
    draft.change({ seen: mergeChanges(draft.read().seen, changes) as Group });
  }

  function dropEditsOf(present: Group): void {
    const { seen, typed } = draft.read();
    const kept = without(seen, present);
    const keysIn = (group: Group): Set<string> => new Set(leavesOf(group).flatMap(({ path }) => path));
    const dropped = keysIn(seen).union(keysIn(present)).difference(keysIn(kept));
    draft.change({
      seen: kept,
      typed: Object.fromEntries(Object.entries(typed).filter(([key]) => !dropped.has(nameOf(key)))),
    });
  }

  function renderConflict(error: Error, form: HTMLFormElement, dismiss: () => void): ReactNode {
    const present = error instanceof ApiError && error.present;
    if (!present) return undefined;
    return (
      <ConflictNotice
        present={present}
        form={form}
        onKeepTheirs={() => {
          dropEditsOf(present);
          dismiss();
        }}
        onKeepMine={() => {
          draft.change({ seen: mergeChanges(draft.read().seen, present) as Group });
          form.requestSubmit();
        }}
      />
    );
  }

  return (
    <Form<Name>
      {...rest}
      key={name}
      draft={draft}
      done={hadChanges ? done : "There was no change to save."}
      question={(values) => (hasChanges() ? question?.(values) : undefined)}
      onEdit={noteEdit}
      onSubmit={send}
      renderFailure={renderConflict}
    />
  );
}
