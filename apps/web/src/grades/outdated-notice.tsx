import type { Grade } from "@clanmelee/client";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { Action } from "../ui/form.tsx";
import { changeGrade, type GradeAddress } from "./change-grade.ts";
import { PART_LABELS } from "./parts.ts";

export function OutdatedNotice({
  address,
  grade: { outdated, submission },
}: {
  address: GradeAddress;
  grade: Grade;
}): ReactNode {
  if (!submission || outdated.length === 0) return null;
  const byVersion = [...Map.groupBy(outdated, (mark) => mark.submission?.id).values()];
  const keep = (): Promise<unknown> =>
    changeGrade(address, { confirm: outdated.map(({ part }) => part), submissionId: submission.id });
  return (
    <div className="notice stack">
      <p>
        Version {submission.versionLabel} is now graded, but these were not given for it. They still count: change them,
        or keep them.
      </p>
      <ul>
        {byVersion.map((marks) => {
          const given = marks[0]!.submission;
          return (
            <li key={given?.id ?? ""}>
              {given ? (
                <Link href={`/submissions/${given.id}`}>For version {given.versionLabel}</Link>
              ) : (
                "Before anything was submitted"
              )}
              : {marks.map(({ part }) => PART_LABELS[part]).join(", ")}
            </li>
          );
        })}
      </ul>
      <div className="row">
        <Action run={keep}>Keep them for version {submission.versionLabel}</Action>
      </div>
    </div>
  );
}
