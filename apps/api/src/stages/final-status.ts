import type { FinalStatus } from "@clanmelee/messages";
import { NOT_SET_ASIDE } from "@clanmelee/grading";
import type { Prisma, Tournament } from "@clanmelee/store";

export async function finalStatusOf(db: Prisma.TransactionClient, { id, closedAt }: Tournament): Promise<FinalStatus> {
  if (!closedAt) return "not started";
  const runs = await db.evaluation.findMany({
    where: { tournamentId: id, kind: "final", ...NOT_SET_ASIDE },
    select: { status: true },
  });
  if (runs.some(({ status }) => status === "done")) return "played";
  return runs.every(({ status }) => status === "cancelled" || status === "failed") ? "stopped" : "under way";
}
