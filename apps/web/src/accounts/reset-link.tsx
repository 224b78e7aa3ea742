import { useState, type ReactNode } from "react";
import { Action } from "../ui/form.tsx";
import { ShareLink } from "../ui/share-link.tsx";

/** A button that makes a link to reset someone else's password, and then shows it. */
export function ResetLink({ create }: { create: () => Promise<{ link: string }> }): ReactNode {
  const [link, setLink] = useState<string>();
  return link ? (
    <ShareLink label="Reset link" hint="Give it to the account's owner. It works once, for three days" path={link} />
  ) : (
    <div className="row">
      <Action run={async () => setLink((await create()).link)}>Reset the password</Action>
    </div>
  );
}
