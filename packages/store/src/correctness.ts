import { sharesEarned, type MarkShares } from "@clanmelee/engine";
import type { Evaluation, Prisma } from "../generated/client.ts";
import type { Database } from "./database.ts";
import { readPlayed } from "./results.ts";
import { fromJson } from "./text.ts";

/** A final marks every student in it, a late run only the work that it is for, and other evaluations nobody. */
export async function markEntrants(db: Database, evaluation: Evaluation): Promise<Prisma.CorrectnessCreateManyInput[]> {
  const { id: evaluationId, kind, lateSubmissionId } = evaluation;
  if (kind !== "final" && kind !== "late") return [];
  const { entrants, records } = await readPlayed(db, evaluation);
  return entrants.flatMap(({ submission }, position) => {
    if (!submission || (kind === "late" && submission.id !== lateSubmissionId)) return [];
    const rounds = records.map(({ faults }) => faults.find(({ entrant }) => entrant === position)?.kind);
    const shares = sharesEarned({ loads: rounds.some((fault) => fault !== "compile"), hasTypeErrors: false, rounds });
    return { evaluationId, submissionId: submission.id, sharesJson: JSON.stringify(shares) };
  });
}

/** The stored marks of these evaluations, as a function that finds one. */
export async function readCorrectness(
  db: Prisma.TransactionClient,
  evaluationIds: string[],
  ownerId: string | undefined,
): Promise<(evaluationId: string, submissionId: string) => MarkShares | null> {
  const rows = await db.correctness.findMany({
    where: { evaluationId: { in: evaluationIds }, submission: ownerId ? { ownerId } : undefined },
  });
  const stored = new Map(rows.map((row) => [`${row.evaluationId} ${row.submissionId}`, row.sharesJson]));
  return (evaluationId, submissionId) => fromJson(stored.get(`${evaluationId} ${submissionId}`) ?? "null");
}
