import { isDeepStrictEqual } from "node:util";
import { drawSeed } from "@clanmelee/engine";
import { UNDER_WAY, type Evaluation, type Prisma, type Store } from "@clanmelee/store";
import { requireOpen } from "../stages/require.ts";
import type { Supplies } from "../supplies.ts";
import { rulesOf } from "../tournaments/settings.ts";
import { createEvaluation, type Entry } from "./create.ts";
import { launchWithOpponents, presentEntries, type Field, type Order } from "./launch.ts";
import { requireMemory } from "./memory.ts";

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

export async function createPractice(field: Field, { tournamentId, startedById, seed }: Order): Promise<Evaluation> {
  const { tx, tournament } = field;
  await requireOpen(tx, tournament, "A practice can start");
  const entries = await presentEntries(field);
  const rules = rulesOf(tournament);
  const settingsJson = JSON.stringify(rules.settings);
  const repeated = await practiceRepeatedBy(tx, { tournamentId, startedById, settingsJson, seed, entries });
  if (repeated) return repeated;
  const fixture = { ...rules, tournamentId, startedById, seed: seed ?? drawSeed(), entries };
  // Nobody would read the refusal of a scheduled one. It fails at its first round instead, and staff see why.
  if (startedById) await requireMemory(tx, fixture);
  return createEvaluation(tx, { ...fixture, kind: "practice" });
}

export function startPractice(store: Store, supplies: Supplies, order: Order): Promise<Evaluation> {
  return launchWithOpponents(store, supplies, order.tournamentId, (field) => createPractice(field, order));
}
