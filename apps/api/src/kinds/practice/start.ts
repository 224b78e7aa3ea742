import { isDeepStrictEqual } from "node:util";
import { drawSeed } from "@clanmelee/engine";
import { stageOf } from "@clanmelee/grading";
import {
  enteredSubmissions,
  NOT_ENDED,
  scheduleOf,
  UNDER_WAY,
  type Evaluation,
  type Prisma,
  type Store,
} from "@clanmelee/store";
import { nextAfter } from "../../deadlines/schedule.ts";
import { requireOpen } from "../../stages/require.ts";
import type { GameAssets } from "../../http/game-assets.ts";
import { rulesOf } from "../../tournaments/settings.ts";
import { createEvaluation, type Entry } from "../../evaluations/create.ts";
import {
  startWithOpponents,
  presentEntries,
  wrongCount,
  type LockedTournament,
  type StartRequest,
} from "../../evaluations/start.ts";
import { requireMemory } from "../../evaluations/memory.ts";

/** Without a seed of its own, a later request asks for another draw. */
const REPEATED_WITHIN_MS = 10_000;

interface Practice extends Pick<Evaluation, "tournamentId" | "startedById" | "settingsJson"> {
  seed: string | undefined;
  entries: Entry[];
}

const lineUpOf = (entries: Entry[]): unknown[] => entries.map((entry) => entry.submissionId ?? entry.opponentJson);

/** The practice under way that this one would be: a double click, or a request that is sent again, must start one. */
async function practiceRepeatedBy(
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

async function createPractice(
  locked: LockedTournament,
  { tournamentId, startedById, seed }: StartRequest,
): Promise<Evaluation> {
  const { tx, tournament } = locked;
  await requireOpen(tx, tournament, "A practice can start");
  const entries = await presentEntries(locked);
  const rules = rulesOf(tournament);
  const settingsJson = JSON.stringify(rules.settings);
  const repeated = await practiceRepeatedBy(tx, { tournamentId, startedById, settingsJson, seed, entries });
  if (repeated) return repeated;
  const setUp = { ...rules, tournamentId, startedById, seed: seed ?? drawSeed(), entries };
  // Nobody would read the refusal of a scheduled one. It fails at its first round instead, and staff see why.
  if (startedById) await requireMemory(tx, setUp);
  return createEvaluation(tx, { ...setUp, kind: "practice" });
}

export function startPractice(store: Store, assets: GameAssets, order: StartRequest): Promise<Evaluation> {
  return startWithOpponents(store, assets, order.tournamentId, (locked) => createPractice(locked, order));
}

/** A date is skipped if a practice is under way or cannot be played. A server that was down runs one when it starts. */
export function startScheduledPractice(store: Store, id: string, assets: GameAssets): Promise<Evaluation | null> {
  return startWithOpponents(store, assets, id, async (locked) => {
    const { tx, tournament, opponents } = locked;
    const now = new Date();
    if (!tournament.nextPracticeAt || tournament.nextPracticeAt > now) return null;
    const nextPracticeAt = nextAfter(scheduleOf(tournament)!, now);
    await tx.tournament.update({ where: { id }, data: { nextPracticeAt } });

    const isSkipped =
      (await stageOf(tx, tournament)) !== "open" ||
      (await tx.evaluation.count({ where: { tournamentId: id, kind: "practice", ...NOT_ENDED } })) > 0 ||
      wrongCount(rulesOf(tournament).game, opponents.length + (await enteredSubmissions(tx, id)).length);
    return isSkipped ? null : createPractice(locked, { tournamentId: id, startedById: null });
  });
}
