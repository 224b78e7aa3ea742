import { describeShortage, MEGABYTE } from "@clanmelee/engine";
import { entrantOf, largestMemoryMb, runningWorkers, type Prisma } from "@clanmelee/store";
import { HttpError } from "../http/problems.ts";
import type { Rules } from "../tournaments/settings.ts";
import { opponentsAmong, type Entry } from "./create.ts";

type Planned = Rules & { seed: string; entries: Entry[] };

export async function footprintsOf(db: Prisma.TransactionClient, entries: Entry[]): Promise<number[]> {
  const stored = await db.submission.findMany({
    where: { id: { in: entries.flatMap(({ submissionId }) => submissionId ?? []) } },
    select: { entrantJson: true },
  });
  const entrants = [...stored.map((row) => entrantOf(row)!), ...opponentsAmong(entries)];
  return entrants.map(({ footprint }) => footprint);
}

/** Why no running worker can play this, if none can. With no worker running it waits, and is judged by the first. */
export async function shortageOf(db: Prisma.TransactionClient, planned: Planned): Promise<string | undefined> {
  const { game, settings, seed, entries } = planned;
  const memoryMb = largestMemoryMb(await runningWorkers(db));
  if (memoryMb === 0) return undefined;
  return describeShortage(game, game.planRounds(seed, settings), await footprintsOf(db, entries), memoryMb * MEGABYTE);
}

export async function requireMemory(db: Prisma.TransactionClient, planned: Planned): Promise<void> {
  const shortage = await shortageOf(db, planned);
  if (shortage) throw new HttpError(409, shortage);
}
