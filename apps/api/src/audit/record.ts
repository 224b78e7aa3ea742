import {
  EVALUATION_KINDS,
  readVersionLabel,
  recordAudit,
  type AuditedAct,
  type Evaluation,
  type Prisma,
  type Tournament,
} from "@clanmelee/store";

export function audit(
  tx: Prisma.TransactionClient,
  { id, courseId }: Tournament,
  act: Omit<AuditedAct, "courseId" | "tournamentId">,
): Promise<void> {
  return recordAudit(tx, { courseId, tournamentId: id, ...act });
}

/** Leaves out the evaluations that count for no grade. */
export async function auditRun(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  { id, kind, submissionId }: Evaluation,
  actorId: string | null,
  done: "started" | "rerun" | "cancelled",
): Promise<void> {
  if (EVALUATION_KINDS[kind].marks === "nobody") return;
  const work = submissionId ? await tx.submission.findUnique({ where: { id: submissionId } }) : null;
  const what = work ? `The late run of version ${await readVersionLabel(tx, work)}` : "The final";
  const summary = `${what} was ${done} (evaluation ${id}).`;
  await audit(tx, tournament, { actorId, enrolmentId: work?.enrolmentId, action: `${kind}.${done}`, summary });
}
