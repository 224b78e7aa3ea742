import { lockTournament, type Prisma } from "@clanmelee/store";

/** Waits for the course's uploads and marks that are being stored, and holds back others. Lock the course first. */
export async function lockTournamentsOf(tx: Prisma.TransactionClient, courseId: string): Promise<void> {
  const tournaments = await tx.tournament.findMany({
    where: { courseId },
    select: { id: true },
    orderBy: { id: "asc" },
  });
  for (const { id } of tournaments) await lockTournament(tx, id, "exclusive");
}
