import { stageOf, NOT_SET_ASIDE } from "@clanmelee/grading";
import {
  checksBeforeFinal,
  endEvaluation,
  enteredSubmissions,
  readVersionLabels,
  kindsWhere,
  NOT_ENDED,
  type Evaluation,
  type Prisma,
  type Store,
  type Tournament,
} from "@clanmelee/store";
import { audit, auditRun } from "../../audit/record.ts";
import { cutExtensionsShort } from "../../deadlines/extensions.ts";
import { createEvaluation, entriesOf, opponentsAmong } from "../../evaluations/create.ts";
import { startWithOpponents, wrongCount, type LockedTournament, type StartRequest } from "../../evaluations/start.ts";
import { requireMemory, shortageOf } from "../../evaluations/memory.ts";
import { HttpError } from "../../http/problems.ts";
import type { GameAssets } from "../../http/game-assets.ts";
import { rulesOf } from "../../tournaments/settings.ts";
import { outOfStage, requireBeforeFinal, requireNoFinalUnderWay } from "../../stages/require.ts";

/** Makes it as if no final had been started. The runs stay listed, so that everyone can see that they happened. */
export async function setFinalsAside(tx: Prisma.TransactionClient, tournamentId: string): Promise<void> {
  const where = { tournamentId, ...kindsWhere(({ dependsOnFinal }) => dependsOnFinal), ...NOT_SET_ASIDE };
  for (const { id } of await tx.evaluation.findMany({ where: { ...where, ...NOT_ENDED }, select: { id: true } })) {
    await endEvaluation(tx, id, { status: "cancelled" });
  }
  await tx.evaluation.updateMany({ where, data: { setAsideAt: new Date() } });
  await tx.submission.updateMany({ where: { tournamentId, late: true }, data: { late: false } });
  // Marks show a final's faults, and the next final has not been reviewed.
  await tx.tournament.update({ where: { id: tournamentId }, data: { marksPublishedAt: null } });
}

/** Fixes the entries of the final that waits, once no check can change them any more. */
export async function lineUpFinal(tx: Prisma.TransactionClient, tournament: Tournament): Promise<Evaluation | null> {
  const tournamentId = tournament.id;
  const waiting = { tournamentId, status: "waiting" } as const;
  if ((await checksBeforeFinal(tx, tournamentId)).length > 0) return null;
  const final = await tx.evaluation.findFirst({ where: waiting, include: { entries: true } });
  if (!final) return null;

  const evaluationId = final.id;
  const submissions = await enteredSubmissions(tx, tournamentId, { onTime: true });
  const entries = entriesOf(submissions, opponentsAmong(final.entries));
  const rules = rulesOf(tournament);
  const failure =
    wrongCount(rules.game, entries.length) ?? (await shortageOf(tx, { ...rules, seed: final.seed, entries }));
  if (failure) {
    await endEvaluation(tx, evaluationId, { status: "failed", failure });
    return null;
  }
  // It may have been cancelled meanwhile.
  const [queued] = await tx.evaluation.updateManyAndReturn({
    where: waiting,
    data: { status: "queued", linedUpAt: new Date() },
  });
  if (!queued) return null;
  await tx.entry.deleteMany({ where: { evaluationId } });
  await tx.entry.createMany({ data: entries.map((entry) => ({ ...entry, evaluationId })) });
  return queued;
}

async function skipChecks({ tx, tournament }: LockedTournament, actorId: string | null): Promise<void> {
  const skipped = await checksBeforeFinal(tx, tournament.id);
  await tx.submission.updateMany({ where: { id: { in: skipped.map(({ id }) => id) } }, data: { late: true } });
  const labelOf = await readVersionLabels(tx, skipped);
  for (const { enrolmentId, ...version } of skipped) {
    const summary = `The final did not wait for the check of version ${labelOf(version)}, which became late work.`;
    await audit(tx, tournament, { actorId, enrolmentId, action: "check.skipped", summary });
  }
}

/** Refuses a final that cannot have the right number of entrants, however the checks end. */
async function requireEntrants({ tx, tournament, opponents }: LockedTournament): Promise<void> {
  const { game } = rulesOf(tournament);
  const checking = (await checksBeforeFinal(tx, tournament.id)).length;
  const certain = opponents.length + (await enteredSubmissions(tx, tournament.id, { onTime: true })).length;
  const wrong = wrongCount(game, Math.max(certain, Math.min(certain + checking, game.entrants.min)));
  if (wrong) throw new HttpError(409, wrong);
}

export function startFinal(store: Store, assets: GameAssets, order: StartRequest): Promise<Evaluation> {
  const { tournamentId, startedById } = order;
  return startWithOpponents(store, assets, tournamentId, async (locked) => {
    const { tx, tournament, opponents } = locked;
    await requireBeforeFinal(tx, tournament, "Its final can be rerun. A new one can start");
    await setFinalsAside(tx, tournamentId);
    if (order.skipChecks) await skipChecks(locked, startedById);
    await requireEntrants(locked);
    const entries = entriesOf(await enteredSubmissions(tx, tournamentId, { onTime: true }), opponents);
    await requireMemory(tx, { ...rulesOf(tournament), seed: tournament.finalSeed, entries });
    await cutExtensionsShort(tx, tournament, order);

    await tx.tournament.update({ where: { id: tournamentId }, data: { closedAt: new Date(), lateWorkDue: true } });
    const final = await createEvaluation(tx, {
      ...rulesOf(tournament),
      tournamentId,
      startedById,
      kind: "final",
      status: "waiting",
      seed: tournament.finalSeed,
      entries: entriesOf([], opponents),
    });
    await auditRun(tx, tournament, final, startedById, "started");
    return (await lineUpFinal(tx, tournament)) ?? final;
  });
}

export async function prepareRerun(
  tx: Prisma.TransactionClient,
  tournament: Tournament,
  run: Evaluation,
): Promise<void> {
  await requireNoFinalUnderWay(tx, tournament);
  if (!run.linedUpAt) {
    const remedy = "This run ended before its line-up was fixed. Start the final again instead.";
    throw outOfStage(await stageOf(tx, tournament), remedy);
  }
  // Work that came while the final was stopped would have played in a new one, but a rerun keeps the old line-up.
  const where = { tournamentId: tournament.id, createdAt: { gt: tournament.closedAt! } };
  await tx.submission.updateMany({ where, data: { late: true } });
}
