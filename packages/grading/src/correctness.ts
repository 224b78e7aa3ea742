import { sharesEarned, type MarkShares } from "@clanmelee/engine";
import { EVALUATION_KINDS, readPlayed, sharesOf, type Database, type Evaluation, type Prisma } from "@clanmelee/store";

/** The correctness marks that a fully played evaluation gives. */
export async function markEntrants(db: Database, evaluation: Evaluation): Promise<Prisma.CorrectnessCreateManyInput[]> {
  const { marks } = EVALUATION_KINDS[evaluation.kind];
  if (marks === "nobody") return [];
  const { entrants, records } = await readPlayed(db, evaluation);
  return entrants.flatMap(({ submission }, position) => {
    if (!submission || (marks === "its owner" && submission.id !== evaluation.submissionId)) return [];
    const rounds = records.map(({ faults }) => faults.find(({ entrant }) => entrant === position)?.kind);
    const shares = sharesEarned({ loads: rounds.some((fault) => fault !== "compile"), hasTypeErrors: false, rounds });
    return { evaluationId: evaluation.id, submissionId: submission.id, sharesJson: JSON.stringify(shares) };
  });
}

/** The stored marks of these evaluations, as a function that finds one. */
export async function readCorrectness(
  db: Prisma.TransactionClient,
  evaluationIds: string[],
  submission: Prisma.SubmissionWhereInput | undefined,
): Promise<(evaluationId: string, submissionId: string) => MarkShares | null> {
  const rows = await db.correctness.findMany({ where: { evaluationId: { in: evaluationIds }, submission } });
  const stored = new Map(rows.map((row) => [`${row.evaluationId} ${row.submissionId}`, sharesOf(row)]));
  return (evaluationId, submissionId) => stored.get(`${evaluationId} ${submissionId}`) ?? null;
}
