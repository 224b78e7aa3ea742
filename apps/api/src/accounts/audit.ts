import { recordAudit, type AuditedAct, type Prisma } from "@clanmelee/store";

/** Records a change to an account in the log of each of its courses. */
export async function auditAccount(
  tx: Prisma.TransactionClient,
  accountId: string,
  act: Pick<AuditedAct, "actorId" | "action" | "summary">,
): Promise<void> {
  const enrolments = await tx.enrolment.findMany({ where: { accountId, removedAt: null } });
  await recordAudit(
    tx,
    enrolments.map(({ id, courseId }) => ({ ...act, courseId, enrolmentId: id })),
  );
}
