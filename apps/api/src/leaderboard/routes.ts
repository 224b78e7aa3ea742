import { negotiate } from "@fastify/accept-negotiator";
import type { Store } from "@clanmelee/store";
import type { FastifyReply } from "fastify";
import type { ChangeFeed } from "../changes/feed.ts";
import { leaderboard } from "../evaluations/schemas.ts";
import { THE_PUBLIC, type Viewer } from "../evaluations/viewer.ts";
import type { Api } from "../http/api.ts";
import { byId, byToken } from "../http/fields.ts";
import { onWrite } from "../http/writes.ts";
import { LeaderboardCache } from "./cache.ts";

export function leaderboardRoutes(api: Api, { db }: Store, feed: ChangeFeed): void {
  // What a caller has changed or learnt through this process shows at once, and what happens elsewhere within 0.25 s.
  const cache = new LeaderboardCache(db);
  onWrite(api, () => cache.expire());
  feed.onChange(() => cache.expire());
  api.addHook("onSend", (request, _reply, _payload, done) => {
    if (request.routeOptions.url?.includes("/evaluations")) cache.expire();
    done();
  });

  async function send(reply: FastifyReply, tournamentId: string, viewer: Viewer): Promise<void> {
    const isZipped = negotiate(reply.request.headers["accept-encoding"] ?? "", ["gzip"]) !== null;
    const body = await cache.bodyFor(tournamentId, viewer, isZipped);
    await reply
      .type("application/json; charset=utf-8")
      .headers({ vary: "accept-encoding", ...(isZipped && { "content-encoding": "gzip" }) })
      .send(body);
  }

  api.get(
    "/api/tournaments/:id/leaderboard",
    {
      config: { access: { who: "members", of: "tournament", isCached: true } },
      compress: false,
      schema: {
        summary: "The standings of the newest finished evaluation, or else of the one under way",
        params: byId,
        response: { 200: leaderboard },
      },
    },
    (request, reply) => send(reply, request.params.id, request),
  );

  api.get(
    "/api/public/:token/leaderboard",
    {
      config: { access: { who: "link holders", isCached: true } },
      compress: false,
      schema: { summary: "The leaderboard behind a public link", params: byToken, response: { 200: leaderboard } },
    },
    ({ published }, reply) => send(reply, published.id, THE_PUBLIC),
  );
}
