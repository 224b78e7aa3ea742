import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "./store.ts";

const ANSWER_WITHIN_MS = 2000;

interface Readiness {
  database: boolean;
  queue: boolean;
}

const answers = (question: Promise<unknown>): Promise<boolean> =>
  Promise.race([question.then(() => true), sleep(ANSWER_WITHIN_MS, false, { ref: false })]).catch(() => false);

/** Which parts of the store answer promptly. */
export async function readinessOf(store: Store): Promise<Readiness> {
  const [database, queue] = await Promise.all([answers(store.db.$queryRaw`SELECT 1`), answers(store.probeQueue())]);
  return { database, queue };
}
