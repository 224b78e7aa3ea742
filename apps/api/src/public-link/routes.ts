import * as z from "zod";
import { randomToken } from "../http/tokens.ts";
import { listedEvaluation, listPart } from "../evaluations/schemas.ts";
import { THE_PUBLIC } from "../evaluations/viewer.ts";
import { listEvaluations } from "../evaluations/views.ts";
import { LISTED_KINDS } from "../evaluations/visibility.ts";
import type { Routes } from "../http/api.ts";
import { byId, byToken, noContent } from "../http/fields.ts";

const publicTournament = z.object({
  name: z.string(),
  game: z.string(),
  evaluations: z.array(listedEvaluation).describe("Newest first"),
});

export const publicLinkRoutes: Routes = (api, { db }) => {
  const forStaff = { access: { who: "staff", of: "tournament" } } as const;
  const forHolders = { access: { who: "link holders" } } as const;

  api.put(
    "/api/tournaments/:id/public-link",
    {
      config: forStaff,
      schema: { summary: "Make a public link, or get it again", params: byId, response: { 200: byToken } },
    },
    async ({ params }) => {
      const token = randomToken();
      await db.tournament.updateMany({ where: { ...params, publicToken: null }, data: { publicToken: token } });
      const { publicToken } = await db.tournament.findUniqueOrThrow({ where: params });
      return { token: publicToken ?? token };
    },
  );

  api.delete(
    "/api/tournaments/:id/public-link",
    { config: forStaff, schema: { summary: "Withdraw the public link for good", params: byId, response: noContent } },
    async ({ params }, reply) => {
      await db.tournament.update({ where: params, data: { publicToken: null } });
      return reply.code(204).send();
    },
  );

  api.get(
    "/api/public/:token",
    {
      config: forHolders,
      schema: {
        summary: "The tournament behind a public link",
        params: byToken,
        querystring: listPart,
        response: { 200: publicTournament },
      },
    },
    async ({ published: { id, name, game }, query }) => ({
      name,
      game,
      evaluations: await listEvaluations(db, { tournamentId: id, ...LISTED_KINDS }, query, THE_PUBLIC),
    }),
  );
};
