import { withMember, type Prisma } from "@clanmelee/store";

/**
 * Has the scheduler look for work of this student that a final has missed, though nothing new was handed in. Lock the
 * course's tournaments first.
 */
export async function flagLateWork(tx: Prisma.TransactionClient, enrolmentId: string): Promise<void> {
  const where = { closedAt: { not: null }, participants: { some: withMember(enrolmentId) } };
  await tx.tournament.updateMany({ where, data: { lateWorkDue: true } });
}
