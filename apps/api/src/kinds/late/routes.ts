import { NOT_SET_ASIDE, readGradeBases } from "@clanmelee/grading";
import { readOwners, readVersionLabels, lockTournament, type Database, type Evaluation } from "@clanmelee/store";
import * as z from "zod";
import { listedEvaluation } from "../../evaluations/schemas.ts";
import { viewListed } from "../../evaluations/views.ts";
import { readOutdated } from "../../grades/outdated.ts";
import type { Routes } from "../../http/api.ts";
import { byId, id, instant, noContent, versionLabel } from "../../http/fields.ts";
import { listedPerson } from "../../people/schemas.ts";
import { requireAfterFinal } from "../../stages/require.ts";

const lateWork = z.object({
  student: listedPerson,
  submission: z.object({ id, version: z.int(), versionLabel, createdAt: instant }),
  run: listedEvaluation
    .nullable()
    .describe("The newest that was not stopped, or else the newest. Null until its turn has come"),
  hasOutdatedMarks: z.boolean().describe("A mark, an override or the comment was not given for this version"),
});

const isNotStopped = ({ status }: Evaluation): boolean => status !== "cancelled" && status !== "failed";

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
      evaluations: { where: { kind: "late", ...NOT_SET_ASIDE }, orderBy: { createdAt: "desc" } },
    },
  });
  const owners = await readOwners(
    db,
    rows.map(({ participantId }) => participantId),
  );
  const enrolmentId = { in: Array.from(owners.values(), (owner) => owner.enrolmentId) };
  const outdated = await readOutdated(db, await db.score.findMany({ where: { tournamentId, enrolmentId } }), bases);
  const labelOf = await readVersionLabels(db, rows);
  return rows.map(({ participantId, evaluations: runs, ...submission }) => {
    const run = runs.find(isNotStopped) ?? runs[0];
    return {
      student: owners.get(participantId)!,
      submission: { ...submission, versionLabel: labelOf(submission) },
      run: run ? viewListed(run, { isStaff: true }) : null,
      hasOutdatedMarks: outdated.has(owners.get(participantId)!.enrolmentId),
    };
  });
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
