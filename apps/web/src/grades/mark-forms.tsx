import type { Grade, GradeSheet } from "@clanmelee/client";
import { Field, type Values } from "@clanmelee/view-kit";
import { useId, useState, type ReactNode } from "react";
import { Form } from "../ui/form.tsx";
import { Select } from "../ui/select.tsx";
import { changeGrade, type GradeAddress } from "./change-grade.ts";
import { CRITERIA, PART_LABELS, POINTS, pointsIn } from "./parts.ts";

const OVERRIDES = (["correctness", "overall", "bonus"] as const).map((part) => [part, PART_LABELS[part]] as const);

interface Props {
  address: GradeAddress;
  grade: GradeSheet;
  /** The version that is being marked. */
  submissionId: string | null;
  onSaved: () => void;
}

export function CriteriaForm({ address, grade, submissionId, onSaved }: Props): ReactNode {
  const commentId = useId();
  const [shown, setShown] = useState<Partial<Grade>>(grade);
  const criteria = CRITERIA.filter(([part]) => grade.outOf[part] > 0);

  /** Only what was changed here is sent, since a colleague may be marking another criterion. */
  async function save(values: Values): Promise<void> {
    const points = Object.fromEntries(criteria.map(([part]) => [part, pointsIn(values[part])]));
    const typed = { ...points, comment: values.comment || null };
    const changed = Object.entries(typed).filter(([part, value]) => value !== shown[part as keyof Grade]);
    await changeGrade(address, { ...Object.fromEntries(changed), submissionId, reason: values.reason || undefined });
    setShown(typed);
    onSaved();
  }

  return (
    <Form submit="Save marks" done="Saved." onSubmit={save}>
      <div className="points">
        {criteria.map(([part, title]) => (
          <Field
            key={part}
            {...POINTS}
            label={title}
            hint={`of ${grade.outOf[part]}`}
            name={part}
            required={false}
            defaultValue={shown[part] ?? ""}
          />
        ))}
      </div>
      <div className="field">
        <label htmlFor={commentId}>Comment for the student</label>
        <textarea id={commentId} name="comment" rows={4} maxLength={10_000} defaultValue={shown.comment ?? ""} />
      </div>
      {grade.publishedAt && (
        <Field
          label="Reason for the change"
          name="reason"
          required={false}
          maxLength={1000}
          hint="The marks are published, so the audit log asks for one"
        />
      )}
    </Form>
  );
}

export function OverrideForm({ address, submissionId }: Pick<Props, "address" | "submissionId">): ReactNode {
  return (
    <details>
      <summary>Override a mark</summary>
      <Form<"part" | "points" | "reason">
        submit="Save override"
        done="Saved."
        onSubmit={({ part, points, reason }) =>
          changeGrade(address, { [part]: pointsIn(points), submissionId, reason })
        }
      >
        <Select label="Mark" name="part" options={OVERRIDES} />
        <Field
          {...POINTS}
          label="Points"
          name="points"
          required={false}
          hint="Leave it empty to go back to the proposal"
        />
        <Field label="Reason" name="reason" maxLength={1000} hint="The student sees it" />
      </Form>
    </details>
  );
}
