import {
  detailsOf,
  logsOf,
  settingsOf,
  planOf,
  readPlayed,
  resultOf,
  type Database,
  type Evaluation,
  type Prisma,
} from "@clanmelee/store";
import type * as z from "zod";
import { notFound } from "../http/problems.ts";
import { differencesFromOriginal } from "./differences.ts";
import { progressOf } from "./progress.ts";
import type { evaluation, listedEvaluation, listPart, roundInFull } from "./schemas.ts";
import { sourceAccessOf, viewEntrants, type Viewer } from "./viewer.ts";
import { isSealed } from "./visibility.ts";

type Listed = z.output<typeof listedEvaluation>;

/** The cause of a failure may quote anyone's source. */
export function viewListed(row: Omit<Evaluation, "planJson" | "standingsJson">, { isStaff }: Viewer): Listed {
  return {
    ...row,
    status: row.status === "waiting" ? "queued" : row.status,
    waitsForChecks: row.status === "waiting",
    sparringSubmissionId: row.kind === "sparring" ? row.submissionId : null,
    sealed: isSealed(row),
    seed: isSealed(row) ? null : row.seed,
    failure: isStaff ? row.failure : null,
  };
}

export async function listEvaluations(
  db: Database,
  where: Prisma.EvaluationWhereInput,
  { limit, offset }: z.output<typeof listPart>,
  viewer: Viewer,
): Promise<Listed[]> {
  const rows = await db.evaluation.findMany({
    where,
    orderBy: { createdAt: "desc" },
    take: limit,
    skip: offset,
    omit: { planJson: true, standingsJson: true },
  });
  return rows.map((row) => viewListed(row, viewer));
}

export async function viewEvaluation(db: Database, id: string, viewer: Viewer): Promise<z.output<typeof evaluation>> {
  const row = await db.evaluation.findUniqueOrThrow({
    where: { id },
    include: { tournament: { select: { game: true } } },
  });
  const played = await readPlayed(db, row);
  const plan = planOf(row);
  return {
    // In this order, because the result has the seed.
    ...resultOf(played, sourceAccessOf(played.entrants, viewer)),
    ...viewListed(row, viewer),
    game: row.tournament.game,
    settings: settingsOf(row),
    plan,
    progress: progressOf(row, plan, played.records, Date.now()),
    entrants: viewEntrants(played.entrants, viewer),
    differences: await differencesFromOriginal(db, row, played),
  };
}

export async function viewRound(
  db: Database,
  evaluationId: string,
  round: number,
  viewer: Viewer,
): Promise<z.output<typeof roundInFull>> {
  const row = await db.round.findFirst({ where: { evaluationId, round }, include: { evaluation: true } });
  if (!row) throw notFound("played round");
  const played = await readPlayed(db, row.evaluation, round);
  const maySee = sourceAccessOf(played.entrants, viewer);
  const { tier, places } = played.records[0]!;
  return {
    ...resultOf(played, maySee).rounds[0]!,
    tier,
    entrants: viewEntrants(played.entrants, viewer),
    places,
    details: detailsOf(row),
    logs: logsOf(row)
      .filter(({ entrant }) => maySee(entrant))
      .map(({ entrant, text }) => ({ name: played.entrants[entrant]!.name, text })),
  };
}
