import {
  countingFinal,
  NOT_ENDED,
  NOT_SET_ASIDE,
  readGradeBases,
  type Evaluation,
  type Prisma,
  type Tournament,
} from "@clanmelee/store";
import { auditRun } from "../audit/record.ts";
import { createEvaluation, entriesOf, fixtureOf, opponentsAmong } from "../evaluations/create.ts";

/** The final once more with this work in its owner's place, so that it meets what everyone else's met. */
async function createRunFor(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  final: Evaluation,
  id: string,
): Promise<Evaluation> {
  const { game, settings, entries, ...fixture } = await fixtureOf(tx, final.id);
  const select = { id: true, ownerId: true, botName: true, sourceHash: true };
  const work = await tx.submission.findUniqueOrThrow({ where: { id }, select });
  const opponents = opponentsAmong(entries).slice(0, game.entrants.max - 1);
  const classmates = await tx.submission.findMany({
    where: { entries: { some: { evaluationId: final.id } }, ownerId: { not: work.ownerId } },
    orderBy: { ownerId: "asc" },
    take: game.entrants.max - 1 - opponents.length,
    select,
  });
  const submissions = [work, ...classmates].map((one) => ({
    submissionId: one.id,
    name: one.botName!,
    sourceHash: one.sourceHash!,
  }));
  const run = await createEvaluation(tx, {
    ...fixture,
    game,
    settings: { ...settings, bonus: [] },
    entries: entriesOf(submissions, opponents),
    kind: "late",
    lateSubmissionId: id,
    startedById: null,
    publishedAt: tournament.publishedAt,
  });
  await auditRun(tx, tournament, run, null, "started");
  return run;
}

/** For a student whose work a final may have missed, though nothing was handed in. */
export async function lookForLateWork(tx: Prisma.TransactionClient, courseId: string, ownerId: string): Promise<void> {
  const where = { courseId, closedAt: { not: null }, submissions: { some: { ownerId } } };
  // One statement would lock them in any order.
  for (const { id } of await tx.tournament.findMany({ where, select: { id: true }, orderBy: { id: "asc" } })) {
    await tx.tournament.update({ where: { id }, data: { lateWorkDue: true } });
  }
}

/** Work that came while the final was stopped would have played in a new one, but a rerun keeps the old line-up. */
export async function markMissedByRerun(tx: Prisma.TransactionClient, { id, closedAt }: Tournament): Promise<void> {
  await tx.submission.updateMany({ where: { tournamentId: id, createdAt: { gt: closedAt! } }, data: { late: true } });
}

/** One at a time, since each costs as much as the final. One that failed or was cancelled is left to staff. */
export async function createLateRun(tx: Prisma.TransactionClient, tournament: Tournament): Promise<Evaluation | null> {
  const tournamentId = tournament.id;
  const lateRuns = { tournamentId, kind: "late", ...NOT_SET_ASIDE } as const;
  const final = await countingFinal(tx, tournamentId);
  if (!final || (await tx.evaluation.count({ where: { ...lateRuns, ...NOT_ENDED } }))) return null;

  const runs = await tx.evaluation.findMany({ where: lateRuns, select: { lateSubmissionId: true } });
  const tried = new Set(runs.map(({ lateSubmissionId }) => lateSubmissionId));
  const bases = [...(await readGradeBases(tx, tournamentId)).values()];
  const next = bases.findLast(({ awaits, submission }) => awaits === "late run" && !tried.has(submission.id));
  if (next) return createRunFor(tx, tournament, final, next.submission.id);
  if (bases.some(({ awaits }) => awaits === "check")) return null;
  await tx.tournament.update({ where: { id: tournamentId }, data: { lateWorkDue: false } });
  return null;
}
