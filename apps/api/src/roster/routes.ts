import type { Store } from "@clanmelee/store";
import type { FastifyRequest } from "fastify";
import * as z from "zod";
import { identityOf, memberOf } from "../courses/members.ts";
import type { Api } from "../http/api.ts";
import { byId, byStudent } from "../http/fields.ts";
import type { LinkTo } from "../http/links.ts";
import { Refusal } from "../http/problems.ts";
import { sendCsv } from "../sheets/csv.ts";
import { Directory } from "../sheets/directory.ts";
import { peopleIn } from "../sheets/people.ts";
import { readSheet } from "../sheets/sheet.ts";
import { readUpload } from "../http/upload.ts";
import { importRoster, previewImport, readRoster } from "./import.ts";
import { importOptions, importSummary, invitation, linkSuggestion, rosterEntry } from "./schemas.ts";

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
        const [courseId, actorId] = [request.params.id, request.user.id];
        const { bytes } = await readUpload(request);
        if (request.query.removeMissing && (await memberOf(db, courseId, actorId)).role !== "instructor") {
          throw new Refusal(403, "Only the course's instructors may remove students.");
        }
        return run(db, { ...request.query, courseId, actorId, listed: peopleIn(await readSheet(bytes)) });
      },
    );
  }

  api.get(
    "/api/courses/:id/roster",
    { config, schema: { summary: "The roster's entries", params: byId, response: { 200: z.array(rosterEntry) } } },
    async ({ params }) => {
      const roster = await readRoster(db, params.id);
      return roster.map((entry) => ({ ...entry, id: entry.userId, claimed: entry.invitationToken === null }));
    },
  );

  api.get(
    "/api/courses/:id/members/:userId/link",
    {
      config,
      schema: {
        summary: "The unclaimed entry that an account seems to belong to",
        params: byStudent,
        response: { 200: linkSuggestion },
      },
    },
    async ({ params }) => {
      const account = identityOf(await memberOf(db, params.id, params.userId));
      const roster = new Directory(await readRoster(db, params.id));
      const found = roster.find(account);
      const { match } = found.candidates.length > 0 ? found : roster.findByName(account);
      return { entryId: match?.invitationToken ? match.userId : null };
    },
  );

  async function listInvitations(request: FastifyRequest, courseId: string): Promise<z.infer<typeof invitation>[]> {
    return (await readRoster(db, courseId)).flatMap(({ invitationToken, ...entry }) =>
      invitationToken ? { ...entry, id: entry.userId, link: linkTo(request, "invitation", invitationToken) } : [],
    );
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
