// Each holds until its transaction ends. Take them in this file's order, and tournaments by id, or two can deadlock.
import type { Prisma, Tournament } from "../generated/client.ts";

/** Makes changes to one course's members take turns. */
export async function lockCourse(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Course" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

/** Keeps its stage from changing. Those who only read the stage, as uploads do, share the lock. */
export async function lockTournament(
  tx: Prisma.TransactionClient,
  id: string,
  mode: "exclusive" | "shared",
): Promise<Tournament> {
  if (mode === "exclusive") await tx.$executeRaw`SELECT FROM "Tournament" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  else await tx.$executeRaw`SELECT FROM "Tournament" WHERE id = ${id}::uuid FOR SHARE`;
  return tx.tournament.findUniqueOrThrow({ where: { id } });
}

/** Makes changes to one student's work and marks take turns. */
export async function lockEnrolment(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Enrolment" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

/** Makes one account's transactions take turns. */
export async function lockAccount(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Account" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}
