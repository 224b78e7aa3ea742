import { FINISHED_FINAL, repeat, type Prisma, type Store } from "@clanmelee/store";
import type { FastifyBaseLogger } from "fastify";
import { startScheduledPractice } from "../deadlines/schedule.ts";
import { launch } from "../evaluations/launch.ts";
import type { Api } from "../http/api.ts";
import { createLateRun } from "../late-work/runs.ts";
import { createLuckRun } from "../luck/runs.ts";
import type { Supplies } from "../supplies.ts";
import { lineUpFinal } from "./final.ts";

const LOOK_EVERY_MS = 1000;

/**
 * Starts the evaluations whose time has come. Every server process does this. Each step looks again while it holds
 * the tournament's lock, so nothing starts twice.
 */
export async function startWhatIsDue(store: Store, supplies: Supplies, log: FastifyBaseLogger): Promise<void> {
  const duties: [Prisma.TournamentWhereInput, (id: string) => Promise<unknown>][] = [
    [{ evaluations: { some: { status: "waiting" } } }, (id) => launch(store, id, lineUpFinal)],
    [{ nextPracticeAt: { lte: new Date() } }, (id) => startScheduledPractice(store, supplies, id)],
    [{ lateWorkDue: true, evaluations: { some: FINISHED_FINAL } }, (id) => launch(store, id, createLateRun)],
    [{ luckSeedsLeft: { gt: 0 } }, (id) => launch(store, id, createLuckRun)],
  ];
  if (!(await store.db.tournament.count({ where: { OR: duties.map(([where]) => where) } }))) return;
  for (const [where, start] of duties) {
    for (const { id } of await store.db.tournament.findMany({ where, select: { id: true } })) {
      await start(id).catch((error: unknown) =>
        log.warn({ err: error, tournament: id }, "An evaluation did not start."),
      );
    }
  }
}

export function employClerk(api: Api, store: Store, supplies: Supplies): void {
  const clerk = repeat("Starting what is due", LOOK_EVERY_MS, () => startWhatIsDue(store, supplies, api.log), api.log);
  api.addHook("onClose", async () => clerk[Symbol.asyncDispose]());
}
