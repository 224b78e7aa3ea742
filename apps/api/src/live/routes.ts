import { drawSeed } from "@clanmelee/engine";
import { stageAt, startOf, timeToNext, type Durations } from "@clanmelee/engine/live";
import { gameById } from "@clanmelee/registry";
import type { LivePlayer } from "@clanmelee/store";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId, gameId, noContent } from "../http/fields.ts";
import { requireValid } from "../http/validate.ts";
import { answerOf, changeAnswer, rankPlayers, register, totalOf, type RankedPlayer } from "./players.ts";
import { livePlayOf, LiveRounds, requireRound, type LiveRound, type Moment } from "./rounds.ts";
import { ending, givenPuzzle, practice, ranking, registration, report, status, type LiveStatus } from "./schemas.ts";

/** A whole class asks at once. It is short, because a report of the last instant may still be on its way to the disk. */
const RANKING_CACHE = { max: 100, ttl: 250, ignoreFetchAbort: true };
const MAX_REPORT_BYTES = 64 * 1024;

function viewStatus({ round, now }: Moment, coming: Durations, player: LivePlayer | null): LiveStatus {
  const stage = stageAt(round, now);
  const joined = player?.round === round.number;
  // During play, the points so far would tell a player which guesses are right.
  const hiddenPoints = joined && stage === "play" ? player.points : 0;
  return {
    round: round.number,
    stage,
    now,
    startsAt: round.startsAt,
    durations: round.durations,
    msToNextPlay: timeToNext("play", round, coming, now),
    followsEarlyEnd: round.followsEarlyEnd,
    joined,
    total: player ? totalOf(player) - hiddenPoints : 0,
    answer: joined ? answerOf(round, player) : null,
  };
}

export const liveRoutes: Routes = (api, { db }) => {
  const config = { access: { who: "members", of: "tournament" } } as const;
  const rounds = new LiveRounds(db);
  const rankings = new LRUCache<LiveRound, RankedPlayer[]>({
    ...RANKING_CACHE,
    fetchMethod: (round) => rankPlayers(db, round),
  });

  api.get(
    "/api/tournaments/:id/live",
    {
      config,
      schema: { summary: "The live round, and the time to the next play", params: byId, response: { 200: status } },
    },
    async ({ params, account }) => {
      const player = await db.livePlayer.findFirst({ where: { tournamentId: params.id, accountId: account.id } });
      const coming = await rounds.comingDurations(params.id);
      // Last, because clients set their countdown by it.
      return viewStatus(await rounds.current(params.id), coming, player);
    },
  );

  api.post(
    "/api/tournaments/:id/live/join",
    { config, schema: { summary: "Join the live round", params: byId, response: { 200: registration } } },
    // It answers with the status too, which halves the calls that a class makes as a round opens.
    async ({ params, account }) => {
      const { round } = await rounds.during(["join"], params.id);
      const player = await register(db, round, account.id);
      const now = Date.now();
      return { ...viewStatus({ round, now }, round.durations, player), msToPlay: startOf(round, "play") - now };
    },
  );

  api.get(
    "/api/tournaments/:id/live/puzzle",
    { config, schema: { summary: "The live round's puzzle", params: byId, response: { 200: givenPuzzle } } },
    async ({ params }) => {
      const { round } = await rounds.during(["play"], params.id);
      return { round: round.number, puzzle: round.puzzle };
    },
  );

  api.put(
    "/api/tournaments/:id/live/report",
    {
      config,
      bodyLimit: MAX_REPORT_BYTES,
      schema: { summary: "Report an answer, in place of any before", params: byId, body: report, response: noContent },
    },
    // The stage is taken once the body is here. Otherwise a slow sender could finish it from the solution.
    async ({ params, body, account }, reply) => {
      const { round } = await rounds.during(["report"], params.id);
      requireRound(round, body.round, "This report");
      const answer = requireValid(round.rules.answer, body.answer, ["body", "answer"]);
      await changeAnswer(db, round, account.id, () => answer);
      return reply.code(204).send();
    },
  );

  api.post(
    "/api/tournaments/:id/live/answers",
    {
      config,
      bodyLimit: MAX_REPORT_BYTES,
      schema: { summary: "Add to the caller's answer", params: byId, body: report, response: noContent },
    },
    async ({ params, body, account }, reply) => {
      const { round } = await rounds.during(["play", "report"], params.id);
      requireRound(round, body.round, "This answer");
      const added = requireValid(round.rules.answer, body.answer, ["body", "answer"]);
      await changeAnswer(db, round, account.id, (earlier) =>
        earlier === null ? added : round.rules.merge(earlier, added),
      );
      return reply.code(204).send();
    },
  );

  api.post(
    "/api/tournaments/:id/live/end",
    {
      config: { access: { who: "staff", of: "tournament" } },
      schema: { summary: "End the live round, and open the next", params: byId, body: ending, response: noContent },
    },
    async ({ params, body, account }, reply) => {
      await rounds.end(params.id, body.round, account.id);
      return reply.code(204).send();
    },
  );

  api.get(
    "/api/tournaments/:id/live/ranking",
    { config, schema: { summary: "The live round's ranking and solution", params: byId, response: { 200: ranking } } },
    async ({ params, account }) => {
      const { round } = await rounds.during(["ranking"], params.id);
      const players = await rankings.forceFetch(round);
      const own = players.find(({ accountId }) => accountId === account.id);
      return {
        round: round.number,
        ranking: players.map((player) => ({ ...player, mine: player === own })),
        puzzle: round.puzzle,
        solution: round.solution,
        answer: own ? answerOf(round, own) : null,
      };
    },
  );

  api.get(
    "/api/games/:id/practice",
    {
      config: { access: { who: "anyone" } },
      schema: { summary: "A puzzle to practise on", params: z.object({ id: gameId }), response: { 200: practice } },
    },
    ({ params }) => livePlayOf(gameById(params.id)).pose(drawSeed()),
  );
};
