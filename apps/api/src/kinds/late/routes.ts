import { NOT_SET_ASIDE, readGradeBases } from "@clanmelee/grading";
import { readOwners, lockTournament, type Database } from "@clanmelee/store";
import * as z from "zod";
import { listedEvaluation } from "../../evaluations/schemas.ts";
import { viewListed } from "../../evaluations/views.ts";
import { readOutdated } from "../../grades/outdated.ts";
import type { Routes } from "../../http/api.ts";
import { byId, id, instant, named, noContent } from "../../http/fields.ts";
import { requireAfterFinal } from "../../stages/require.ts";

const lateWork = z.object({
  student: named,
  submission: z.object({ id, version: z.int(), createdAt: instant }),
  run: listedEvaluation.nullable().describe("The newest. Null until its turn has come"),
  hasOutdatedMarks: z.boolean().describe("A mark, an override or the comment was not given for this version"),
});

async function listLateWork(db: Database, tournamentId: string): Promise<z.output<typeof lateWork>[]> {
  const bases = await readGradeBases(db, tournamentId);
  const late = [...bases.values()].filter(({ evidence, awaits }) => evidence?.kind === "late" || awaits === "late run");
  const rows = await db.submission.findMany({
    where: { id: { in: late.map(({ submission }) => submission.id) } },
    orderBy: { createdAt: "asc" },
    select: {
      id: true,
      version: true,
      createdAt: true,
      participantId: true,
      evaluations: { where: { kind: "late", ...NOT_SET_ASIDE }, orderBy: { createdAt: "desc" }, take: 1 },
    },
  });
  const owners = await readOwners(
    db,
    rows.map(({ participantId }) => participantId),
  );
  const enrolmentId = { in: Array.from(owners.values(), (owner) => owner.enrolmentId) };
  const outdated = await readOutdated(db, await db.score.findMany({ where: { tournamentId, enrolmentId } }), bases);
  return rows.map(({ participantId, evaluations: [run], ...submission }) => ({
    student: owners.get(participantId)!,
    submission,
    run: run ? viewListed(run, { isStaff: true }) : null,
    hasOutdatedMarks: outdated.has(owners.get(participantId)!.enrolmentId),
  }));
}

export const lateWorkRoutes: Routes = (api, { db }) => {
  const config = { access: { who: "staff", of: "tournament" } } as const;
  const path = "/api/tournaments/:id/late-work";

  api.get(
    path,
    {
      config,
      schema: {
        summary: "The entered work that the final did not play, each with its own run",
        params: byId,
        response: { 200: z.array(lateWork) },
      },
    },
    ({ params }) => listLateWork(db, params.id),
  );

  api.post(
    path,
    {
      config,
      schema: {
        summary: "Start the late runs that are missing, failed or cancelled",
        params: byId,
        response: noContent,
      },
    },
    async ({ params }, reply) => {
      await db.$transaction(async (tx) => {
        await requireAfterFinal(tx, await lockTournament(tx, params.id, "exclusive"), "Late work can be run");
        await tx.evaluation.updateMany({
          where: { tournamentId: params.id, kind: "late", status: { in: ["failed", "cancelled"] }, ...NOT_SET_ASIDE },
          data: { setAsideAt: new Date() },
        });
        await tx.tournament.update({ where: params, data: { lateWorkDue: true } });
      });
      return reply.code(204).send();
    },
  );
};
