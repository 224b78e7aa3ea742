import { Readable } from "node:stream";
import { readRubric } from "@clanmelee/grading";
import type { Tournament } from "@clanmelee/store";
import * as z from "zod";
import { fillGradebook, previewGradebook, type Filling } from "./fill.ts";
import { fillOptions, fillPreview, type FillOptions } from "./schemas.ts";
import type { Routes } from "../http/api.ts";
import { asDownload } from "../http/download.ts";
import { byId } from "../http/fields.ts";
import { HttpError } from "../http/problems.ts";
import { sendCsv } from "../sheets/csv.ts";
import { isUnreadable, NOT_UTF_8, readSheet } from "../sheets/sheet.ts";
import { readUpload } from "../http/upload.ts";
import { readGrades } from "../grades/read.ts";
import { gradeTable } from "../grades/table.ts";
import { maximaOf, weightsOf } from "../grades/weights.ts";
import { zipGradedWork } from "../grades/work.ts";

const config = { access: { who: "staff", of: "tournament" } } as const;
const withGradebook = { params: byId, querystring: fillOptions, form: z.object({ file: z.file() }) };

export const gradeExportRoutes: Routes = (api, { db }, assets) => {
  const tournamentOf = (id: string): Promise<Tournament> => db.tournament.findUniqueOrThrow({ where: { id } });

  async function prepare(id: string, bytes: Uint8Array, options: FillOptions): Promise<Filling> {
    const sheet = await readSheet(bytes);
    if (isUnreadable(sheet.text)) {
      throw new HttpError(400, `The file has letters that cannot be read, and would be lost. ${NOT_UTF_8}`);
    }
    const tournament = await tournamentOf(id);
    const students = (await readGrades(db, tournament)).map((grade) => ({ ...grade.student, grade }));
    return { sheet, students, maxima: maximaOf(weightsOf(await readRubric(db, id))), options };
  }

  api.get(
    "/api/tournaments/:id/grades.csv",
    { config, schema: { summary: "The grades, one row a student", params: byId } },
    async ({ params }, reply) =>
      sendCsv(reply, "grades.csv", gradeTable(await readGrades(db, await tournamentOf(params.id)))),
  );

  api.post(
    "/api/tournaments/:id/gradebook/preview",
    {
      config,
      schema: { summary: "What filling a gradebook would do", ...withGradebook, response: { 200: fillPreview } },
    },
    async (request) =>
      previewGradebook(await prepare(request.params.id, (await readUpload(request)).bytes, request.query)),
  );

  api.post(
    "/api/tournaments/:id/gradebook",
    {
      config,
      schema: {
        summary: "A platform's gradebook, with the marks filled in. An xlsx comes back as CSV",
        ...withGradebook,
      },
    },
    async (request, reply) => {
      const { fileName, bytes } = await readUpload(request);
      const filling = await prepare(request.params.id, bytes, request.query);
      const filled = fillGradebook(filling);
      const name = filling.sheet.isWorkbook ? fileName.replace(/(\.\w+)?$/, ".csv") : fileName;
      return asDownload(reply, `filled-${name}`).send(filled);
    },
  );

  api.get(
    "/api/tournaments/:id/submissions.zip",
    { config, schema: { summary: "Every student's graded submission, a folder each", params: byId } },
    async ({ params }, reply) => {
      const grades = await readGrades(db, await tournamentOf(params.id));
      return asDownload(reply, "submissions.zip", "application/zip").send(
        Readable.from(zipGradedWork(db, assets, grades), { objectMode: false }),
      );
    },
  );
};
