// A double click, or a request that is sent again because its answer was lost, must start one evaluation.
import { isDeepStrictEqual } from "node:util";
import { UNDER_WAY, type Evaluation, type Prisma } from "@clanmelee/store";
import type { Entry } from "./create.ts";

/** Without a seed of its own, a later request asks for another draw. */
const REPEATED_WITHIN_MS = 10_000;

interface Practice extends Pick<Evaluation, "tournamentId" | "startedById" | "settingsJson"> {
  seed: string | undefined;
  entries: Entry[];
}

const lineUpOf = (entries: Entry[]): unknown[] => entries.map((entry) => entry.submissionId ?? entry.opponentJson);

/** The practice under way that this one would be. Call it under the tournament's lock. */
export async function practiceRepeatedBy(
  tx: Prisma.TransactionClient,
  { seed, entries, ...same }: Practice,
): Promise<Evaluation | undefined> {
  const sameSeed = seed === undefined ? { createdAt: { gt: new Date(Date.now() - REPEATED_WITHIN_MS) } } : { seed };
  const candidates = await tx.evaluation.findMany({
    where: { ...same, ...sameSeed, kind: "practice", ...UNDER_WAY },
    include: { entries: { orderBy: { position: "asc" } } },
  });
  return candidates.find((candidate) => isDeepStrictEqual(lineUpOf(candidate.entries), lineUpOf(entries)));
}

export function rerunUnderWay(tx: Prisma.TransactionClient, rerunOfId: string): Promise<Evaluation | null> {
  return tx.evaluation.findFirst({ where: { rerunOfId, ...UNDER_WAY } });
}
