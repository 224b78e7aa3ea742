import { lineUp, type Entrant } from "@clanmelee/engine";
import type { EnteredSubmission, Evaluation, PlannedRound, Prisma } from "@clanmelee/store";
import type { Rules } from "../tournaments/settings.ts";

type Entry = Prisma.EntryCreateManyEvaluationInput;

interface Fixture extends Rules, Pick<Evaluation, "tournamentId" | "startedById" | "kind" | "seed"> {
  entries: Entry[];
  sparringSubmissionId?: string;
}

export function entriesOf(submissions: EnteredSubmission[], opponents: Entrant[]): Entry[] {
  return lineUp<EnteredSubmission | Entrant>([...submissions, ...opponents]).map((entrant, position) => ({
    position,
    name: entrant.name,
    ...("submissionId" in entrant ? { submissionId: entrant.submissionId } : { opponentJson: JSON.stringify(entrant) }),
  }));
}

/** Fixes the entries, seed, settings and rules version. Nothing that happens later changes the result. */
export function createEvaluation(
  db: Prisma.TransactionClient,
  { game, settings, entries, ...fields }: Fixture,
): Promise<Evaluation> {
  const plan = game
    .planRounds(fields.seed, settings)
    .map(({ round, tier, cost }): PlannedRound => ({ round, tier, cost }));
  return db.evaluation.create({
    data: {
      ...fields,
      settingsJson: JSON.stringify(settings),
      rulesVersion: game.rulesVersion,
      roundCount: plan.length,
      planJson: JSON.stringify(plan),
      entries: { createMany: { data: entries } },
    },
  });
}
