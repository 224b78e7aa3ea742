import type { ReactNode } from "react";
import { useAccount, useSubmission } from "../api/reads.ts";
import { request } from "../api/request.ts";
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
          <Action run={() => request("POST", `/submissions/${betterSubmissionId}/enter`)}>Switch back</Action>
        )}
      </div>
    )
  );
}
