import { useState, type ReactNode } from "react";
import { Action } from "../ui/form.tsx";
import { ShareLink } from "../ui/share-link.tsx";

interface Props {
  create: () => Promise<{ link: string }>;
  /** Names the account, where a person has several. */
  of?: string;
}

/** A button that makes a link to reset someone else's password, and then shows it. */
export function ResetLink({ create, of }: Props): ReactNode {
  const [link, setLink] = useState<string>();
  return link ? (
    <ShareLink label="Reset link" hint="Give it to the account's owner. It works once, for three days" path={link} />
  ) : (
    <div className="row">
      <Action run={async () => setLink((await create()).link)}>Reset the password{of && ` of ${of}`}</Action>
    </div>
  );
}
