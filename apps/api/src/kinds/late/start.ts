import { countingFinal, NOT_SET_ASIDE, readGradeBases } from "@clanmelee/grading";
import { NOT_ENDED, type Evaluation, type Prisma, type Tournament } from "@clanmelee/store";
import { auditRun } from "../../audit/record.ts";
import { createEvaluation, entriesOf, readSetUp, opponentsAmong } from "../../evaluations/create.ts";

/** The final once more with this work in its owner's place, so that it meets what everyone else's met. */
async function createRunFor(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  final: Evaluation,
  id: string,
): Promise<Evaluation> {
  const { game, settings, entries, ...setUp } = await readSetUp(tx, final.id);
  const select = { id: true, participantId: true, botName: true, sourceHash: true };
  const work = await tx.submission.findUniqueOrThrow({ where: { id }, select });
  const opponents = opponentsAmong(entries).slice(0, game.entrants.max - 1);
  const classmates = await tx.submission.findMany({
    where: { entries: { some: { evaluationId: final.id } }, participantId: { not: work.participantId } },
    orderBy: { participantId: "asc" },
    take: game.entrants.max - 1 - opponents.length,
    select,
  });
  const submissions = [work, ...classmates].map((one) => ({
    submissionId: one.id,
    name: one.botName!,
    sourceHash: one.sourceHash!,
  }));
  const run = await createEvaluation(tx, {
    ...setUp,
    game,
    settings: { ...settings, bonus: [] },
    entries: entriesOf(submissions, opponents),
    kind: "late",
    // If the rules have changed since the final, the run fails and says so. It must not mark by other rules.
    rulesVersion: final.rulesVersion,
    submissionId: id,
    startedById: null,
    publishedAt: tournament.publishedAt,
  });
  await auditRun(tx, tournament, run, null, "started");
  return run;
}

/** One at a time, since each costs as much as the final. One that failed or was cancelled is left to staff. */
export async function createLateRun(tx: Prisma.TransactionClient, tournament: Tournament): Promise<Evaluation | null> {
  const tournamentId = tournament.id;
  const lateRuns = { tournamentId, kind: "late", ...NOT_SET_ASIDE } as const;
  const final = await countingFinal(tx, tournamentId);
  if (!final || (await tx.evaluation.count({ where: { ...lateRuns, ...NOT_ENDED } }))) return null;

  const runs = await tx.evaluation.findMany({ where: lateRuns, select: { submissionId: true } });
  const tried = new Set(runs.map(({ submissionId }) => submissionId));
  const bases = [...(await readGradeBases(tx, tournamentId)).values()];
  const due = bases.flatMap(({ awaits, submission: { id } }) => (awaits === "late run" && !tried.has(id) ? id : []));
  const next = await tx.submission.findFirst({
    where: { id: { in: due } },
    orderBy: { precedence: "asc" },
    select: { id: true },
  });
  if (next) return createRunFor(tx, tournament, final, next.id);
  if (bases.some(({ awaits }) => awaits === "check")) return null;
  await tx.tournament.update({ where: { id: tournamentId }, data: { lateWorkDue: false } });
  return null;
}
