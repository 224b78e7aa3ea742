import { stageOf } from "@clanmelee/grading";
import { endEvaluation, lockTournament, NOT_ENDED } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../../http/api.ts";
import { byId, noContent } from "../../http/fields.ts";
import { outOfStage, requireAfterFinal } from "../../stages/require.ts";
import { luck, runsOf, viewLuck } from "./chances.ts";

export const luckRoutes: Routes = (api, { db }) => {
  const forStaff = { access: { who: "staff", of: "tournament" } } as const;
  const path = "/api/tournaments/:id/luck";

  api.get(
    path,
    {
      config: { access: { who: "members", of: "tournament" } },
      schema: {
        summary: "Each entrant's chance of a bonus place over further seeds",
        params: byId,
        response: { 200: luck },
      },
    },
    async ({ params, isStaff }) => {
      const tournament = await db.tournament.findUniqueOrThrow({ where: params });
      if (!isStaff && !tournament.publishedAt) {
        throw outOfStage(
          await stageOf(db, tournament),
          "Only staff see this, until an instructor publishes the final.",
        );
      }
      await requireAfterFinal(db, tournament, "Chances can be given");
      return viewLuck(db, tournament);
    },
  );

  api.post(
    path,
    {
      config: forStaff,
      schema: {
        summary: "Play the final's entries on this many further seeds from now on. No grade changes",
        params: byId,
        body: z.strictObject({ seeds: z.int().min(1).max(200).optional().describe("20 unless given") }).nullish(),
        response: { 202: luck },
      },
    },
    async ({ params, body }, reply) => {
      const tournament = await db.$transaction(async (tx) => {
        await requireAfterFinal(tx, await lockTournament(tx, params.id, "exclusive"), "Further seeds can be played");
        return tx.tournament.update({ where: params, data: { luckSeedsLeft: body?.seeds ?? 20 } });
      });
      return reply.code(202).send(await viewLuck(db, tournament));
    },
  );

  api.delete(
    path,
    {
      config: forStaff,
      schema: { summary: "Play no more seeds. Those played stay", params: byId, response: noContent },
    },
    async ({ params }, reply) => {
      await db.tournament.update({ where: params, data: { luckSeedsLeft: 0 } });
      const playing = await db.evaluation.findFirst({ where: { ...runsOf(params.id), ...NOT_ENDED } });
      if (playing) await endEvaluation(db, playing.id, { status: "cancelled" });
      return reply.code(204).send();
    },
  );
};
