import { stageOf } from "@clanmelee/grading";
import {
  EVALUATION_KINDS,
  kindsWhere,
  withMember,
  type Database,
  type Evaluation,
  type Prisma,
} from "@clanmelee/store";
import { notFound } from "../http/problems.ts";
import { outOfStage } from "../stages/require.ts";
import type { Viewer } from "./viewer.ts";

/** The evaluations that a tournament lists for everyone, even where their results are still sealed. */
export const LISTED_KINDS = kindsWhere(({ audience }) => audience === "course");

const PRIVATE_KINDS = kindsWhere(({ audience }) => audience === "owner");
const NOT_SEALED = { OR: [kindsWhere(({ isSealed }) => !isSealed), { publishedAt: { not: null } }] };

/** The final's seed stays secret from staff too: they could reopen the tournament, and try other entries on it. */
export const isSealed = ({ kind, publishedAt }: Pick<Evaluation, "kind" | "publishedAt">): boolean =>
  EVALUATION_KINDS[kind].isSealed && publishedAt === null;

/** The one rule for whose results a viewer gets. */
export function openTo({ enrolmentId, isStaff }: Viewer): Prisma.EvaluationWhereInput {
  if (isStaff) return {};
  const own = enrolmentId ? [{ ...PRIVATE_KINDS, submission: { participant: withMember(enrolmentId) } }] : [];
  return { AND: [NOT_SEALED, { OR: [LISTED_KINDS, ...own] }] };
}

export async function requireOpenTo(db: Database, where: Prisma.EvaluationWhereInput, viewer: Viewer): Promise<void> {
  if (await db.evaluation.count({ where: { ...where, ...openTo(viewer) } })) return;
  const tournament = await db.tournament.findFirst({ where: { evaluations: { some: { ...where, ...LISTED_KINDS } } } });
  if (!tournament) throw notFound("evaluation");
  const remedy = "Only staff see the results of this run of the final, until an instructor publishes them.";
  throw outOfStage(await stageOf(db, tournament), remedy);
}
