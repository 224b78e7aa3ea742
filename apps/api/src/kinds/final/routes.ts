import { countingFinal, FINISHED_FINAL, stageOf } from "@clanmelee/grading";
import { kindsWhere, lockTournament, type Prisma, type Tournament } from "@clanmelee/store";
import * as z from "zod";
import { audit } from "../../audit/record.ts";
import { deadline } from "../../deadlines/schemas.ts";
import type { Routes } from "../../http/api.ts";
import { byId } from "../../http/fields.ts";
import { applyChanges } from "../../tournaments/change.ts";
import { tournament as tournamentView } from "../../tournaments/schemas.ts";
import { viewTournament } from "../../tournaments/views.ts";
import { setFinalsAside } from "./start.ts";
import { outOfStage, requireAfterFinal, requireNoFinalUnderWay, howToReopen } from "../../stages/require.ts";

async function publish(tx: Prisma.TransactionClient, id: string, actorId: string): Promise<Tournament> {
  const tournament = await lockTournament(tx, id, "exclusive");
  await requireNoFinalUnderWay(tx, tournament);
  await requireAfterFinal(tx, tournament, "Results can be published");
  const publishedAt = new Date();
  const sealed = { tournamentId: id, publishedAt: null };
  if (!(await tx.evaluation.count({ where: { ...sealed, ...FINISHED_FINAL } }))) {
    throw outOfStage("published", "There is nothing more to publish, until a rerun of the final has finished.");
  }
  await tx.evaluation.updateMany({
    where: { ...sealed, ...kindsWhere(({ isSealed }) => isSealed) },
    data: { publishedAt },
  });
  const summary = `The results and the seed were published. Evaluation ${(await countingFinal(tx, id))!.id} counts.`;
  await audit(tx, tournament, { actorId, action: "final.published", summary });
  return tx.tournament.update({
    where: { id },
    data: { publishedAt: tournament.publishedAt ?? publishedAt, scheduleJson: null, nextPracticeAt: null },
  });
}

async function reopen(tx: Prisma.TransactionClient, id: string, actorId: string): Promise<Tournament> {
  const tournament = await lockTournament(tx, id, "exclusive");
  const stage = await stageOf(tx, tournament);
  if (stage === "open") throw outOfStage(stage, "It closes at its deadline, or when the final is started.");
  if (stage === "published" || !tournament.closedAt) throw outOfStage(stage, howToReopen(tournament));
  await setFinalsAside(tx, id);
  const summary = "The tournament was reopened, and its final set aside.";
  await audit(tx, tournament, { actorId, action: "tournament.reopened", summary });
  return tx.tournament.update({ where: { id }, data: { closedAt: null, lateWorkDue: false, luckSeedsLeft: 0 } });
}

export const finalRoutes: Routes = (api, { db }) => {
  const config = { access: { who: "instructors", of: "tournament" } } as const;
  const shape = { params: byId, response: { 200: tournamentView } };

  api.post(
    "/api/tournaments/:id/publish",
    { config, schema: { summary: "Show the final's results and its seed to everyone, for good", ...shape } },
    async (request) => {
      const published = await db.$transaction((tx) => publish(tx, request.params.id, request.account.id));
      return viewTournament(db, published, request);
    },
  );

  api.post(
    "/api/tournaments/:id/reopen",
    {
      config,
      schema: {
        summary: "Set the final aside. A deadline that has passed keeps the tournament closed, unless it is moved",
        body: z.strictObject({ deadline: deadline.nullish() }).nullish(),
        ...shape,
      },
    },
    async (request) => {
      const { params, account, body } = request;
      const reopened = await db.$transaction(async (tx) =>
        applyChanges(tx, await reopen(tx, params.id, account.id), account.id, body ?? {}),
      );
      return viewTournament(db, reopened, request);
    },
  );
};
