import { lineUp, type Entrant } from "@clanmelee/engine";
import { opponentOf, type EnteredSubmission, type Evaluation, type PlannedRound, type Prisma } from "@clanmelee/store";
import { rulesOf, type Rules } from "../tournaments/settings.ts";

export type Entry = Prisma.EntryCreateManyEvaluationInput;

interface EvaluationSetUp
  extends
    Rules,
    Pick<Evaluation, "tournamentId" | "startedById" | "kind" | "seed">,
    Partial<Pick<Evaluation, "status" | "rulesVersion" | "submissionId" | "rerunOfId" | "linedUpAt" | "publishedAt">> {
  entries: Entry[];
  /** Where only some of the seed's rounds are to be played. */
  rounds?: PlannedRound[];
}

export function entriesOf(submissions: EnteredSubmission[], opponents: Entrant[]): Entry[] {
  // An opponent is kept with the name that it gives itself, so that it can be lined up again with others.
  const kept = opponents.map((one) => ({ ...one, opponentJson: JSON.stringify(one) }));
  return lineUp([...submissions, ...kept]).map((entrant, position) => ({
    position,
    name: entrant.name,
    ...("submissionId" in entrant ? { submissionId: entrant.submissionId } : { opponentJson: entrant.opponentJson }),
  }));
}

export const opponentsAmong = (entries: Entry[]): Entrant[] =>
  entries.flatMap(({ opponentJson = null }) => opponentOf({ opponentJson }) ?? []);

/** What it takes to play an evaluation again. */
export async function readSetUp(
  db: Prisma.TransactionClient,
  id: string,
): Promise<Omit<EvaluationSetUp, "startedById">> {
  const { tournament, tournamentId, settingsJson, kind, seed, entries } = await db.evaluation.findUniqueOrThrow({
    where: { id },
    include: { tournament: true, entries: { omit: { evaluationId: true }, orderBy: { position: "asc" } } },
  });
  return { ...rulesOf({ game: tournament.game, settingsJson }), tournamentId, kind, seed, entries };
}

/** Fixes the entries, seed, settings and rules version. Nothing that happens later changes the result. */
export function createEvaluation(
  db: Prisma.TransactionClient,
  { game, settings, entries, rounds, ...fields }: EvaluationSetUp,
): Promise<Evaluation> {
  const plan = (rounds ?? game.planRounds(fields.seed, settings)).map(({ round, tier, cost }) => ({
    round,
    tier,
    cost,
  }));
  return db.evaluation.create({
    data: {
      rulesVersion: game.rulesVersion,
      ...fields,
      settingsJson: JSON.stringify(settings),
      roundCount: plan.length,
      planJson: JSON.stringify(plan),
      entries: { createMany: { data: entries } },
    },
  });
}
