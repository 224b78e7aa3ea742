import { checksBeforeFinal, keptIdOf, sourceOf, type Arrival } from "@clanmelee/store";
import type { FastifyReply } from "fastify";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { asDownload } from "../http/download.ts";
import { byId, byStudent, id } from "../http/fields.ts";
import { readUpload } from "../http/upload.ts";
import { findEnrolment } from "../people/find.ts";
import { readSubmittedFile } from "./file.ts";
import { enter, handIn } from "./hand-in.ts";
import { checks, listedSubmission, receipt, source, studentStatus, submission } from "./schemas.ts";
import { listStudentStatuses, listSubmissions, viewSubmission } from "./views.ts";

/** Nothing is read until the caller is admitted, which waits for the database. That wait must not make the upload late. */
async function receive({
  request,
  elapsedTime: waitedMs,
}: FastifyReply): Promise<Pick<Arrival, "fileName" | "bytes" | "createdAt">> {
  const file = await readUpload(request);
  return { ...file, createdAt: new Date(Date.now() - waitedMs) };
}

export const submissionRoutes: Routes = (api, store) => {
  const { db } = store;
  const upload = { form: z.object({ file: z.file() }), response: { 201: receipt } };

  api.post(
    "/api/tournaments/:id/submissions",
    {
      config: { access: { who: "students", of: "tournament" } },
      schema: { summary: "Upload a new version", params: byId, ...upload },
    },
    async (request, reply) => {
      const work = { tournamentId: request.params.id, personId: request.account.id, ...(await receive(reply)) };
      return reply.code(201).send(await handIn(store, work, request));
    },
  );

  api.post(
    "/api/tournaments/:id/students/:userId/submissions",
    {
      config: { access: { who: "staff", of: "tournament" } },
      schema: { summary: "Upload a new version for a student, whatever the deadline", params: byStudent, ...upload },
    },
    async (request, reply) => {
      const work = { tournamentId: request.params.id, personId: request.params.userId, ...(await receive(reply)) };
      return reply.code(201).send(await handIn(store, work, request));
    },
  );

  api.get(
    "/api/tournaments/:id/submissions",
    {
      config: { access: { who: "members", of: "tournament" } },
      schema: {
        summary: "The caller's submissions, or for staff everyone's, newest first",
        params: byId,
        querystring: z.object({ ownerId: id.optional().describe("For staff: only this student's") }),
        response: { 200: z.array(listedSubmission) },
      },
    },
    async ({ params, query, enrolmentId, isStaff }) => {
      if (!isStaff) return listSubmissions(db, params.id, enrolmentId);
      if (!query.ownerId) return listSubmissions(db, params.id);
      const { courseId } = await db.tournament.findUniqueOrThrow({ where: params });
      const owner = await findEnrolment(db, courseId, query.ownerId);
      return owner ? listSubmissions(db, params.id, keptIdOf(owner)) : [];
    },
  );

  api.get(
    "/api/tournaments/:id/students",
    {
      config: { access: { who: "staff", of: "tournament" } },
      schema: {
        summary: "Every student, with the latest and the entered version",
        params: byId,
        response: { 200: z.array(studentStatus) },
      },
    },
    async ({ params }) => listStudentStatuses(db, await db.tournament.findUniqueOrThrow({ where: params })),
  );

  api.get(
    "/api/tournaments/:id/checks",
    {
      config: { access: { who: "staff", of: "tournament" } },
      schema: { summary: "How many checks a final would wait for", params: byId, response: { 200: checks } },
    },
    async ({ params }) => ({ pending: (await checksBeforeFinal(db, params.id)).length }),
  );

  api.get(
    "/api/submissions/:id/source",
    {
      config: { access: { who: "owner and staff", of: "submission" } },
      schema: { summary: "The source files that the check read", params: byId, response: { 200: source } },
    },
    async ({ params }) => {
      const stored = await db.upload.findUniqueOrThrow({
        where: { submissionId: params.id },
        omit: { bytes: true },
      });
      return sourceOf(stored) ?? { entry: null, files: [] };
    },
  );

  api.get(
    "/api/submissions/:id",
    {
      config: { access: { who: "owner and staff", of: "submission" } },
      schema: { summary: "A submission with its report", params: byId, response: { 200: submission } },
    },
    ({ params }) => viewSubmission(db, params.id),
  );

  api.get(
    "/api/submissions/:id/file",
    {
      config: { access: { who: "owner and staff", of: "submission" } },
      schema: { summary: "The file exactly as it was uploaded", params: byId },
    },
    async ({ params }, reply) => {
      const { fileName, bytes } = await readSubmittedFile(db, params.id);
      return asDownload(reply, fileName).send(bytes);
    },
  );

  api.post(
    "/api/submissions/:id/enter",
    {
      config: { access: { who: "owner and staff", of: "submission" } },
      schema: { summary: "Enter this version, until the next upload", params: byId, response: { 200: submission } },
    },
    async (request) => {
      await enter(db, request.params.id, request);
      return viewSubmission(db, request.params.id);
    },
  );
};
