// Each holds until its transaction ends. Take them in this file's order, and tournaments by id, or two can deadlock.
import type { Prisma, Tournament } from "../generated/client.ts";

/** Makes changes to one course's members take turns. */
export async function lockCourse(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "Course" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}

/** Holds the stage still. Those who only rely on it, as uploads do, need not wait for each other. */
export async function lockTournament(
  tx: Prisma.TransactionClient,
  id: string,
  purpose: "to change" | "to rely on",
): Promise<Tournament> {
  if (purpose === "to change") await tx.$executeRaw`SELECT FROM "Tournament" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  else await tx.$executeRaw`SELECT FROM "Tournament" WHERE id = ${id}::uuid FOR SHARE`;
  return tx.tournament.findUniqueOrThrow({ where: { id } });
}

/** Makes one user's transactions take turns. */
export async function lockUser(tx: Prisma.TransactionClient, id: string): Promise<void> {
  await tx.$executeRaw`SELECT FROM "User" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
}
