import { listPeople, type Store } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import * as z from "zod";
import type { Api } from "../http/api.ts";
import { byId } from "../http/fields.ts";
import type { LinkTo } from "../http/links.ts";
import { HttpError } from "../http/problems.ts";
import { sendCsv } from "../sheets/csv.ts";
import { peopleIn } from "../sheets/people.ts";
import { readSheet } from "../sheets/sheet.ts";
import { readUpload } from "../http/upload.ts";
import { importRoster, previewImport } from "./import.ts";
import { UNCLAIMED } from "./invitations.ts";
import { importOptions, importSummary, invitation, rosterEntry } from "./schemas.ts";

const config = { access: { who: "staff", of: "course" } } as const;

export function rosterRoutes(api: Api, { db }: Store, linkTo: LinkTo): void {
  for (const [path, summary, run] of [
    ["roster", "Import a roster: CSV, tab-separated or xlsx", importRoster],
    ["roster/preview", "What importing a roster would do", previewImport],
  ] as const) {
    api.post(
      `/api/courses/:id/${path}`,
      {
        config,
        schema: {
          summary,
          params: byId,
          querystring: importOptions,
          form: z.object({ file: z.file() }),
          response: { 200: importSummary },
        },
      },
      async (request) => {
        const [courseId, actorId] = [request.params.id, request.account.id];
        const { bytes } = await readUpload(request);
        if (request.query.removeMissing && request.role !== "instructor") {
          throw new HttpError(403, "Only the course's instructors may remove students.");
        }
        return run(db, { ...request.query, courseId, actorId, listed: peopleIn(await readSheet(bytes)) });
      },
    );
  }

  api.get(
    "/api/courses/:id/roster",
    { config, schema: { summary: "The roster's entries", params: byId, response: { 200: z.array(rosterEntry) } } },
    async ({ params }) =>
      (await listPeople(db, params.id))
        .filter(({ onRoster }) => onRoster)
        .map((entry) => ({ ...entry, claimed: entry.accountId !== null })),
  );

  async function listInvitations(request: FastifyRequest, courseId: string): Promise<z.infer<typeof invitation>[]> {
    const entries = await db.enrolment.findMany({ where: { courseId, ...UNCLAIMED }, orderBy: { name: "asc" } });
    return entries.map((entry) => ({
      ...entry,
      name: entry.name!,
      link: linkTo(request, "invitation", entry.invitationToken!),
    }));
  }

  api.get(
    "/api/courses/:id/invitations",
    {
      config,
      schema: { summary: "The links of the unclaimed entries", params: byId, response: { 200: z.array(invitation) } },
    },
    (request) => listInvitations(request, request.params.id),
  );

  api.get(
    "/api/courses/:id/invitations.csv",
    { config, schema: { summary: "The links of the unclaimed entries, for a mail merge", params: byId } },
    async (request, reply) => {
      const invitations = await listInvitations(request, request.params.id);
      return sendCsv(reply, "invitations.csv", [
        ["name", "email", "login", "student_number", "section", "link"],
        ...invitations.map((one) => [one.name, one.email, one.login, one.studentNumber, one.section, one.link]),
      ]);
    },
  );
}
