import { readRubric } from "@clanmelee/grading";
import type { Tournament } from "@clanmelee/store";
import type { Routes } from "../http/api.ts";
import { byId, byStudent, noContent } from "../http/fields.ts";
import { requireStudent } from "../people/find.ts";
import { changeWeights, publishMarks } from "./change.ts";
import { enterScores } from "./enter.ts";
import { placeInClass, readGrades } from "./read.ts";
import { grade, gradeChanges, gradeList, gradeSheet, ownGrade, weightChanges, type Grade } from "./schemas.ts";
import { maximaOf, weights, weightsOf, type Weights } from "./weights.ts";

const forStaff = { access: { who: "staff", of: "tournament" } } as const;
const forInstructors = { access: { who: "instructors", of: "tournament" } } as const;

/** A bonus would give the podium away. */
const withoutBonus = (whole: Grade): Grade => ({
  ...whole,
  bonus: { points: null, proposed: null, reason: null },
  total: null,
  outdated: whole.outdated.filter(({ part }) => part !== "bonus"),
});

export const gradeRoutes: Routes = (api, { db }) => {
  const tournamentOf = (id: string): Promise<Tournament> => db.tournament.findUniqueOrThrow({ where: { id } });

  const readWeights = async (id: string): Promise<Weights> => weightsOf(await readRubric(db, id));

  async function gradeOf(tournament: Tournament, personId: string): Promise<Grade> {
    return (await readGrades(db, tournament, await requireStudent(db, tournament.courseId, personId)))[0]!;
  }

  api.get(
    "/api/tournaments/:id/grades",
    { config: forStaff, schema: { summary: "Every student's marks", params: byId, response: { 200: gradeList } } },
    async ({ params }) => {
      const tournament = await tournamentOf(params.id);
      const grades = await readGrades(db, tournament);
      const worth = await readWeights(params.id);
      return {
        weights: worth,
        outOf: maximaOf(worth),
        publishedAt: tournament.marksPublishedAt,
        grades: grades.map((one) => ({
          ...one,
          evidence: { ...one.evidence, faultCount: one.evidence.faults.length },
        })),
      };
    },
  );

  api.get(
    "/api/tournaments/:id/grades/:userId",
    {
      config: forStaff,
      schema: { summary: "A student's marks, with each fault", params: byStudent, response: { 200: gradeSheet } },
    },
    async ({ params }) => {
      const tournament = await tournamentOf(params.id);
      const found = await gradeOf(tournament, params.userId);
      return {
        ...found,
        outOf: maximaOf(await readWeights(params.id)),
        publishedAt: tournament.marksPublishedAt,
        inClass: await placeInClass(db, tournament.courseId, found.student.id),
      };
    },
  );

  api.patch(
    "/api/tournaments/:id/grades/:userId",
    {
      config: forStaff,
      schema: {
        summary: "Enter marks and a comment, or override a proposal. What is left out stays, and null clears",
        params: byStudent,
        body: gradeChanges,
        response: { 200: grade },
      },
    },
    async ({ params: { id, userId }, body, account }) => {
      await enterScores(db, { tournamentId: id, actorId: account.id, personId: userId }, body);
      return gradeOf(await tournamentOf(id), userId);
    },
  );

  api.get(
    "/api/tournaments/:id/my-grade",
    {
      config: { access: { who: "students", of: "tournament" } },
      schema: {
        summary: "The caller's own marks. The bonus waits for the podium",
        params: byId,
        response: { 200: ownGrade },
      },
    },
    async ({ params, account }) => {
      const tournament = await tournamentOf(params.id);
      const outOf = maximaOf(await readWeights(params.id));
      if (!tournament.marksPublishedAt) return { outOf, grade: null };
      const own = await gradeOf(tournament, account.id);
      return { outOf, grade: tournament.publishedAt ? own : withoutBonus(own) };
    },
  );

  api.patch(
    "/api/tournaments/:id/weights",
    {
      config: forInstructors,
      schema: {
        summary: "Change what the parts of a grade are worth",
        params: byId,
        body: weightChanges,
        response: { 200: weights },
      },
    },
    ({ params, body, account }) => changeWeights(db, { tournamentId: params.id, actorId: account.id }, body),
  );

  api.put(
    "/api/tournaments/:id/published-marks",
    { config: forInstructors, schema: { summary: "Show each student their marks", params: byId, response: noContent } },
    async ({ params, account }, reply) => {
      await publishMarks(db, { tournamentId: params.id, actorId: account.id }, true);
      return reply.code(204).send();
    },
  );

  api.delete(
    "/api/tournaments/:id/published-marks",
    {
      config: forInstructors,
      schema: { summary: "Hide the marks from students again", params: byId, response: noContent },
    },
    async ({ params, account }, reply) => {
      await publishMarks(db, { tournamentId: params.id, actorId: account.id }, false);
      return reply.code(204).send();
    },
  );
};
