import { endEvaluation, type Database } from "@clanmelee/store";
import { auditRun } from "../audit/record.ts";
import { HttpError } from "../http/problems.ts";

export function cancelEvaluation(db: Database, id: string, actorId: string): Promise<void> {
  return db.$transaction(async (tx) => {
    if (!(await endEvaluation(tx, id, { status: "cancelled" }))) {
      throw new HttpError(409, "This evaluation has ended already.");
    }
    const cancelled = await tx.evaluation.findUniqueOrThrow({ where: { id }, include: { tournament: true } });
    await auditRun(tx, cancelled.tournament, cancelled, actorId, "cancelled");
  });
}
