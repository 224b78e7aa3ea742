import { stageOf, type Database, type Evaluation, type Prisma } from "@clanmelee/store";
import { notFound } from "../http/problems.ts";
import { outOfStage } from "../stages/require.ts";
import type { Viewer } from "./viewer.ts";

/** The evaluations that a tournament lists for everyone, even where their results are still sealed. */
export const ON_THE_BOARD = { kind: { in: ["practice", "final"] } } satisfies Prisma.EvaluationWhereInput;

/** It is played on the final's seed, which stays secret from staff too: they could reopen, and shop for entries. */
export const isSealed = ({ kind, publishedAt }: Pick<Evaluation, "kind" | "publishedAt">): boolean =>
  (kind === "final" || kind === "late") && publishedAt === null;

/** The one rule for whose results a viewer gets. */
export function openTo({ user, isStaff }: Viewer): Prisma.EvaluationWhereInput {
  if (isStaff) return {};
  const published = { publishedAt: { not: null } };
  const own: Prisma.EvaluationWhereInput[] = user
    ? [
        { kind: "sparring", startedById: user.id },
        { lateSubmission: { ownerId: user.id }, ...published },
      ]
    : [];
  return { OR: [{ kind: "practice" }, { kind: "final", ...published }, ...own] };
}

export async function requireOpenTo(db: Database, where: Prisma.EvaluationWhereInput, viewer: Viewer): Promise<void> {
  if (await db.evaluation.count({ where: { ...where, ...openTo(viewer) } })) return;
  const tournament = await db.tournament.findFirst({ where: { evaluations: { some: { ...where, kind: "final" } } } });
  if (!tournament) throw notFound("evaluation");
  const remedy = "Only staff see the results of this run of the final, until an instructor publishes them.";
  throw outOfStage(await stageOf(db, tournament), remedy);
}
