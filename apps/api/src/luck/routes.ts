import { winRate, type Standing } from "@clanmelee/engine";
import {
  countingFinal,
  endEvaluation,
  fromJson,
  lockTournament,
  NOT_ENDED,
  NOT_SET_ASIDE,
  stageOf,
  type Database,
  type MarkedStanding,
  type Tournament,
} from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId, noContent } from "../http/fields.ts";
import { outOfStage, requireAfterFinal } from "../stages/require.ts";

const luck = z.object({
  seedsPlayed: z.int(),
  seedsLeft: z.int(),
  seedsFailed: z.int(),
  chances: z
    .array(
      z.object({
        name: z.string(),
        rank: z.int().describe("In the final that counts"),
        bonus: z.number().describe("In the final that counts"),
        chance: z
          .object({ value: z.number(), low: z.number(), high: z.number() })
          .describe("The share of further seeds on which it took a bonus place, with Wilson's 95% interval"),
        meanBonus: z.number(),
      }),
    )
    .describe("In the final's order, without opponents. Empty until a seed has been played"),
});

export type LuckView = z.input<typeof luck>;

const runsOf = (tournamentId: string) => ({ tournamentId, kind: "luck", ...NOT_SET_ASIDE }) as const;

async function viewLuck(db: Database, { id, luckSeedsLeft }: Tournament): Promise<LuckView> {
  const final = await countingFinal(db, id);
  const runs = await db.evaluation.findMany({
    where: runsOf(id),
    select: { status: true, standingsJson: true, endedAt: true },
  });
  const played = runs.flatMap(({ standingsJson }) => (standingsJson ? [fromJson<Standing[]>(standingsJson)] : []));
  const byName = Map.groupBy(played.flat(), ({ name }) => name);
  const official = final && played.length > 0 ? fromJson<MarkedStanding[]>(final.standingsJson!) : [];
  return {
    seedsPlayed: played.length,
    seedsLeft: luckSeedsLeft + runs.filter(({ endedAt }) => !endedAt).length,
    seedsFailed: runs.filter(({ status }) => status === "failed").length,
    chances: official
      .filter(({ opponent }) => !opponent)
      .map(({ name, rank, bonus }) => {
        const bonuses = byName.get(name)!.map((row) => row.bonus);
        const chance = winRate(bonuses.filter((points) => points > 0).length, played.length);
        return { name, rank, bonus, chance, meanBonus: bonuses.reduce((sum, points) => sum + points) / played.length };
      }),
  };
}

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
        await requireAfterFinal(tx, await lockTournament(tx, params.id, "to change"), "Further seeds can be played");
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
