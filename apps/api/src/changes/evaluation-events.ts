import { UNDER_WAY, type Database } from "@clanmelee/store";
import { LRUCache } from "lru-cache";
import { ROUTE_FAMILIES } from "../evaluations/result-routes.ts";
import { evaluationEvent, type EvaluationEvent } from "../evaluations/schemas.ts";
import type { Api } from "../http/api.ts";
import { notFound } from "../http/problems.ts";
import type { Followers } from "./followers.ts";
import { send } from "./send.ts";

const STATES_KEPT = 1000;

const events = {
  description: "The present state, then each change. The stream ends when the evaluation or the caller's access has.",
  content: { "text/event-stream": { schema: evaluationEvent } },
};

async function readState(db: Database, id: string): Promise<EvaluationEvent> {
  const [state] = await db.$queryRaw<EvaluationEvent[]>`
    SELECT replace(e.status::text, 'waiting', 'queued') AS status,
      (SELECT count(*)::int FROM "Round" r WHERE r."evaluationId" = e.id) AS "roundsPlayed"
    FROM "Evaluation" e
    WHERE e.id = ${id}::uuid`;
  return state!;
}

export function evaluationEventRoutes(api: Api, db: Database, followers: Followers): void {
  const latest = new LRUCache<string, { readAt: number; state: EvaluationEvent }>({ max: STATES_KEPT });

  /** An evaluation's viewers share a read that started after the change. */
  async function stateAfter(id: string, time: number): Promise<EvaluationEvent> {
    const known = latest.get(id);
    if (known && known.readAt > time) return known.state;
    const read = { readAt: performance.now(), state: await readState(db, id) };
    if (read.readAt > (latest.get(id)?.readAt ?? -Infinity)) latest.set(id, read);
    return read.state;
  }

  for (const { path, params, access } of ROUTE_FAMILIES) {
    api.get(
      `${path}/events`,
      {
        config: { access },
        sse: "manual",
        exposeHeadRoute: false,
        schema: {
          summary: "Server-sent events that tell when an evaluation changes",
          params,
          response: { 200: events },
        },
      },
      async (request, reply) => {
        const { id, token } = request.params as { id: string; token?: string };
        const subject = `${token ? `public/${token}/` : ""}evaluations/${id}`;
        let told: EvaluationEvent | undefined;
        const isAdmitted = await followers.add(reply, subject, async (changedAt) => {
          const state = await stateAfter(id, told ? changedAt : Infinity);
          if (state.status !== told?.status || state.roundsPlayed !== told.roundsPlayed) send(reply, state);
          told = state;
          if (!UNDER_WAY.status.in.some((open) => open === state.status)) reply.sse.close();
        });
        if (!isAdmitted) throw notFound("evaluation");
        followers.hold(reply);
      },
    );
  }
}
