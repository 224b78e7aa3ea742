import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useAccount, useSubmission } from "../api/reads.ts";
import { Action } from "../ui/form.tsx";

/** What the server has to say about a version beyond its report, such as that it checks worse than the one before. */
export function Notice({ submission }: { submission: string }): ReactNode {
  const { notice, betterSubmissionId, owner } = useSubmission(submission);
  const isOwn = useAccount()?.id === owner.id;
  return (
    notice && (
      <div className="notice heading">
        <p>{notice}</p>
        {isOwn && betterSubmissionId && (
          <Action run={() => api.post("/api/submissions/{id}/enter", { path: { id: betterSubmissionId } })}>
            Switch back
          </Action>
        )}
      </div>
    )
  );
}
