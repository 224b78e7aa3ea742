import { withMember, type Prisma } from "@clanmelee/store";

/** Has the scheduler look for work of this student that a final has missed, though nothing new was handed in. */
export async function flagLateWork(tx: Prisma.TransactionClient, enrolmentId: string): Promise<void> {
  const where = { closedAt: { not: null }, participants: { some: withMember(enrolmentId) } };
  // One statement would lock them in any order.
  for (const { id } of await tx.tournament.findMany({ where, select: { id: true }, orderBy: { id: "asc" } })) {
    await tx.tournament.update({ where: { id }, data: { lateWorkDue: true } });
  }
}
