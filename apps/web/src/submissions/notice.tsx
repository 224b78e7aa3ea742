import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useAccount, useSubmission } from "../api/reads.ts";
import { Action } from "../ui/form.tsx";

/** What the server has to say about a version beyond its report, such as that it checks worse than another. */
export function Notice({ submission }: { submission: string }): ReactNode {
  const { notice, betterSubmissionId, owner, ownerMayHandIn } = useSubmission(submission);
  const isOwn = useAccount()?.id === owner.id;
  return (
    notice && (
      <div className="notice heading">
        <p>{notice}</p>
        {isOwn && ownerMayHandIn && betterSubmissionId && (
          <Action run={() => api.post("/api/submissions/{id}/enter", { path: { id: betterSubmissionId } })}>
            Switch back
          </Action>
        )}
      </div>
    )
  );
}
