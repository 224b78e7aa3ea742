import { setTimeout as sleep } from "node:timers/promises";
import { NO_SPARRING, UNDER_WAY, type Database } from "@clanmelee/store";

const LOOK_EVERY_MS = 1000;

/**
 * Waits until no instructor's evaluation is under way. Giving way alone is not enough: a sparring would start in every
 * gap between two rounds, and each time that it is stopped costs the next round a new process.
 */
export async function awaitLull(db: Database, signal: AbortSignal): Promise<void> {
  while (await db.evaluation.count({ where: { ...UNDER_WAY, ...NO_SPARRING } })) {
    await sleep(LOOK_EVERY_MS, undefined, { signal });
  }
}
