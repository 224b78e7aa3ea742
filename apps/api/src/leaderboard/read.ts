import { NOT_SET_ASIDE } from "@clanmelee/grading";
import {
  NOT_ENDED,
  readEntrants,
  readStandings,
  type Database,
  type Evaluation,
  type MarkedStanding,
  type Prisma,
  type StoredEntrant,
} from "@clanmelee/store";
import { listedEvaluation, type LeaderboardView, type ListedEvaluation } from "../evaluations/schemas.ts";
import { viewEntrants, type Viewer } from "../evaluations/viewer.ts";
import { viewListed } from "../evaluations/views.ts";
import { LISTED_KINDS, openTo } from "../evaluations/visibility.ts";

/** What all of a tournament's staff, or all of its other readers, have in common. It is not fit to be sent as it is. */
export interface Leaderboard {
  shown: Evaluation | null;
  underWay: Evaluation | null;
  entrants: StoredEntrant[];
  standings: MarkedStanding[];
}

export async function readLeaderboard(db: Database, tournamentId: string, isStaff: boolean): Promise<Leaderboard> {
  const counted = { tournamentId, ...LISTED_KINDS, ...NOT_SET_ASIDE, ...openTo({ isStaff }) };
  const newest = (where: Prisma.EvaluationWhereInput): Promise<Evaluation | null> =>
    db.evaluation.findFirst({ where: { ...counted, ...where }, orderBy: { createdAt: "desc" } });
  // In this order, one that finishes between the two queries is not missed.
  const underWay = await newest(NOT_ENDED);
  const shown = (await newest({ status: "done" })) ?? underWay;
  if (!shown) return { shown, underWay, entrants: [], standings: [] };
  return {
    shown,
    underWay: underWay && underWay.createdAt > shown.createdAt ? underWay : null,
    entrants: await readEntrants(db, shown.id),
    standings: await readStandings(db, shown),
  };
}

/**
 * Every student gets an answer of their own that grows with the class, so the two long lists, which hold nothing to
 * cut, are not put through the route's schema.
 */
export function leaderboardJson({ shown, underWay, entrants, standings }: Leaderboard, viewer: Viewer): string {
  const listed = (row: Evaluation | null): ListedEvaluation | null =>
    row && listedEvaluation.encode(viewListed(row, viewer));
  const view: LeaderboardView = {
    evaluation: listed(shown),
    underWay: listed(underWay),
    entrants: viewEntrants(entrants, viewer),
    standings,
  };
  return JSON.stringify(view);
}
