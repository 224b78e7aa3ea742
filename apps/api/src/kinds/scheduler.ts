import { repeat, type Store } from "@clanmelee/store";
import type { FastifyBaseLogger } from "fastify";
import type { Api } from "../http/api.ts";
import type { GameAssets } from "../http/game-assets.ts";
import { KINDS } from "./index.ts";

const POLL_EVERY_MS = 1000;

/** Every API process does this. Each kind looks again while it holds the tournament's lock, so nothing starts twice. */
export async function startDueEvaluations(store: Store, assets: GameAssets, log: FastifyBaseLogger): Promise<void> {
  const now = new Date();
  const tasks = Object.values(KINDS).flatMap(({ due }) => due ?? []);
  if (!(await store.db.tournament.count({ where: { OR: tasks.map((task) => task.where(now)) } }))) return;
  for (const task of tasks) {
    for (const { id } of await store.db.tournament.findMany({ where: task.where(now), select: { id: true } })) {
      await task
        .start(store, id, assets)
        .catch((error: unknown) => log.warn({ err: error, tournament: id }, "An evaluation did not start."));
    }
  }
}

export function startScheduler(api: Api, store: Store, assets: GameAssets): void {
  const poll = (): Promise<void> => startDueEvaluations(store, assets, api.log);
  const scheduler = repeat("Starting what is due", POLL_EVERY_MS, poll, api.log);
  api.addHook("onClose", async () => scheduler[Symbol.asyncDispose]());
}
