import type { Evaluation, Prisma, Tournament } from "@clanmelee/store";

export const STAGES = ["open", "closed", "review", "published"] as const;
export type Stage = (typeof STAGES)[number];

export const NOT_SET_ASIDE = { setAsideAt: null } satisfies Prisma.EvaluationWhereInput;
export const FINISHED_FINAL = { kind: "final", status: "done", ...NOT_SET_ASIDE } satisfies Prisma.EvaluationWhereInput;

/** The final that grades rest on: the newest finished one. After publication, a rerun counts once it is published too. */
export function countingFinal(db: Prisma.TransactionClient, tournamentId: string): Promise<Evaluation | null> {
  return db.evaluation.findFirst({
    where: { tournamentId, ...FINISHED_FINAL },
    orderBy: [{ publishedAt: { sort: "desc", nulls: "last" } }, { createdAt: "desc" }],
  });
}

/** Worked out and not stored, so that a deadline takes effect on the dot, whatever process is running. */
export async function stageOf(db: Prisma.TransactionClient, tournament: Tournament): Promise<Stage> {
  const { id, deadline, closedAt, publishedAt } = tournament;
  if (publishedAt) return "published";
  if (!closedAt) return deadline && deadline < new Date() ? "closed" : "open";
  return (await db.evaluation.count({ where: { tournamentId: id, ...FINISHED_FINAL } })) ? "review" : "closed";
}
