import type { GradeSheet } from "@clanmelee/client";
import { mergeChanges, type Group } from "@clanmelee/messages";
import { Field, NumberField, numberIn, TextArea } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { useDraft } from "../ui/drafts.ts";
import { EditForm } from "../ui/edit-form.tsx";
import { Select } from "../ui/select.tsx";
import { changeGrade, type GradeAddress } from "./change-grade.ts";
import { CRITERIA, PART_LABELS, POINTS } from "./parts.ts";

const OVERRIDES = ["correctness", "overall", "bonus"] as const;
type Override = (typeof OVERRIDES)[number];

interface Props {
  address: GradeAddress;
  grade: GradeSheet;
  /** The version that is being read, which the marks are for. */
  submissionId: string | null;
}

const draftName = ({ id, userId }: GradeAddress, part: Override | "criteria"): string =>
  `marks/${id}/${userId}/${part}`;

export function CriteriaForm({ address, grade, submissionId }: Props): ReactNode {
  const criteria = CRITERIA.filter(([part]) => grade.outOf[part] > 0);
  return (
    <EditForm<Partial<Pick<GradeSheet, (typeof CRITERIA)[number][0] | "comment">>>
      name={draftName(address, "criteria")}
      submit="Save marks"
      stored={grade}
      version={submissionId}
      read={(values) => ({
        ...Object.fromEntries(criteria.map(([part]) => [part, numberIn(values[part])])),
        comment: values.comment?.trim() || null,
      })}
      save={({ changes, seen, values, version }) =>
        changeGrade(address, { ...changes, seen, submissionId: version, reason: values.reason || undefined })
      }
    >
      <div className="points">
        {criteria.map(([part, title]) => (
          <NumberField
            key={part}
            {...POINTS}
            label={title}
            hint={`of ${grade.outOf[part]}`}
            name={part}
            required={false}
            defaultValue={grade[part] ?? ""}
          />
        ))}
      </div>
      <TextArea
        label="Comment for the student"
        name="comment"
        rows={4}
        maxLength={10_000}
        defaultValue={grade.comment ?? ""}
      />
      {grade.publishedAt && (
        <Field
          label="Reason for the change"
          name="reason"
          required={false}
          maxLength={1000}
          hint="The marks are published, so the audit log asks for one"
        />
      )}
    </EditForm>
  );
}

function OverrideFields({ address, grade, submissionId, part }: Props & { part: Override }): ReactNode {
  const { reason } = grade[part];
  const points = reason === null ? null : grade[part].points;
  const stored = { [part]: { points, reason } };
  return (
    <EditForm
      name={draftName(address, part)}
      submit="Save override"
      stored={stored}
      version={submissionId}
      read={(values) => ({ [part]: { points: numberIn(values.points), reason: values.reason!.trim() || null } })}
      // The points and their reason are stored as one, so both are sent, and both must be as they were seen.
      save={({ seen, values, version }) =>
        changeGrade(address, {
          [part]: numberIn(values.points),
          reason: values.reason,
          seen: mergeChanges(stored, seen) as Group,
          submissionId: version,
        })
      }
    >
      <NumberField
        {...POINTS}
        label="Points"
        name="points"
        required={points === null}
        hint={points === null ? undefined : "Leave it empty to go back to the proposal"}
        defaultValue={points ?? ""}
      />
      <Field label="Reason" name="reason" maxLength={1000} hint="The student sees it" defaultValue={reason ?? ""} />
    </EditForm>
  );
}

export function OverrideForm({ address, grade, submissionId }: Props): ReactNode {
  const drafts = {
    correctness: useDraft(draftName(address, "correctness")),
    overall: useDraft(draftName(address, "overall")),
    bonus: useDraft(draftName(address, "bonus")),
  };
  const [unsaved] = useState(OVERRIDES.find((one) => !drafts[one].isEmpty));
  const [part, setPart] = useState(unsaved ?? OVERRIDES.find((one) => grade[one].reason !== null) ?? "correctness");
  return (
    <details open={unsaved !== undefined}>
      <summary>Override a mark</summary>
      <div className="stack">
        <Select
          label="Mark"
          options={OVERRIDES.map((one) => [one, PART_LABELS[one]])}
          value={part}
          onChange={({ target }) => setPart(target.value as Override)}
        />
        <OverrideFields address={address} grade={grade} submissionId={submissionId} part={part} />
        {OVERRIDES.filter((one) => one !== part && !drafts[one].isEmpty).map((one) => (
          <p key={one} className="muted" data-unsaved="">
            {PART_LABELS[one]} has an override that is not saved yet.
          </p>
        ))}
      </div>
    </details>
  );
}
