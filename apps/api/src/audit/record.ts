import { recordAudit, type AuditedAct, type Evaluation, type Prisma, type Tournament } from "@clanmelee/store";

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
  { id, kind, lateSubmissionId }: Evaluation,
  actorId: string | null,
  done: "started" | "rerun" | "cancelled",
): Promise<void> {
  if (kind !== "final" && kind !== "late") return;
  const work = lateSubmissionId ? await tx.submission.findUnique({ where: { id: lateSubmissionId } }) : null;
  const what = work ? `The late run of version ${work.version}` : "The final";
  const summary = `${what} was ${done} (evaluation ${id}).`;
  await audit(tx, tournament, { actorId, studentId: work?.ownerId, action: `${kind}.${done}`, summary });
}
