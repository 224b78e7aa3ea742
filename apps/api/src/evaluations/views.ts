import { buildResult, type RoundRecord } from "@clanmelee/engine";
import {
  fromJson,
  readPlayed,
  readStandings,
  UNDER_WAY,
  type Database,
  type Evaluation,
  type Prisma,
  type StoredEvaluation,
} from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import type * as z from "zod";
import { notFound } from "../http/problems.ts";
import type { evaluation, leaderboard, listedEvaluation, roundInFull } from "./schemas.ts";

type Viewer = Pick<FastifyRequest, "user" | "isStaff">;

/** The one rule for whose source, logs and fault messages a viewer gets. */
const insightOf =
  ({ entrants }: StoredEvaluation, { user, isStaff }: Viewer) =>
  (entrant: number): boolean =>
    isStaff || entrants[entrant]!.ownerId === user.id;

/** The cause of a failure may quote anyone's source. */
export function viewListed(row: Evaluation, { isStaff }: Viewer): z.output<typeof listedEvaluation> {
  return { ...row, failure: isStaff ? row.failure : null };
}

export async function viewEvaluation(db: Database, id: string, viewer: Viewer): Promise<z.output<typeof evaluation>> {
  const row = await db.evaluation.findUniqueOrThrow({ where: { id } });
  const played = await readPlayed(db, row);
  const maySee = insightOf(played, viewer);
  return {
    ...viewListed(row, viewer),
    ...buildResult(played, maySee),
    settings: fromJson(row.settingsJson),
    entrants: played.entrants.map(({ name, submissionId }, at) => ({ name, ...(maySee(at) && { submissionId }) })),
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
  const maySee = insightOf(played, viewer);
  const names = played.entrants.map((entrant) => entrant.name);
  return {
    ...buildResult(played, maySee).rounds[0]!,
    entrants: names,
    places: played.records[0]!.places,
    details: fromJson(row.detailsJson),
    logs: fromJson<RoundRecord["logs"]>(row.logsJson)
      .filter(({ entrant }) => maySee(entrant))
      .map(({ entrant, text }) => ({ name: names[entrant]!, text })),
  };
}

export async function viewLeaderboard(
  db: Database,
  tournamentId: string,
  viewer: Viewer,
): Promise<z.output<typeof leaderboard>> {
  const newest = (where: Prisma.EvaluationWhereInput): Promise<Evaluation | null> =>
    db.evaluation.findFirst({ where: { tournamentId, ...where }, orderBy: { createdAt: "desc" } });
  // The second query takes finished ones too, because one may finish between the two.
  const row = (await newest({ status: "done" })) ?? (await newest({ OR: [UNDER_WAY, { status: "done" }] }));
  if (!row) return { evaluation: null, standings: [] };
  return { evaluation: viewListed(row, viewer), standings: await readStandings(db, row) };
}
