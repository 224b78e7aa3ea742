import { listStudents } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byStudent, id, noContent } from "../http/fields.ts";
import { requireMember } from "../people/find.ts";
import { Directory } from "../sheets/directory.ts";
import { changeMember } from "./change.ts";
import { mergeEnrolments } from "./merge.ts";
import { unlink } from "./unlink.ts";

const linkSuggestion = z.object({ entryId: id.nullable() });

export const linkRoutes: Routes = (api, { db }) => {
  const config = { access: { who: "staff", of: "course" } } as const;
  const path = "/api/courses/:id/members/:userId/link";

  api.get(
    path,
    {
      config,
      schema: {
        summary: "The roster entry that a student seems to belong to, unless there is any doubt",
        params: byStudent,
        response: { 200: linkSuggestion },
      },
    },
    async ({ params }) => {
      const member = await requireMember(db, params.id, params.userId);
      const others = (await listStudents(db, params.id)).filter((one) => one.id !== member.id);
      const found = new Directory(others.filter(({ onRoster }) => onRoster)).find(member);
      // A name must be unique among all students, since another account of that name may be the entry's owner.
      const { match } = found.candidates.length > 0 ? found : new Directory(others).findByName(member);
      return { entryId: match?.onRoster ? match.id : null };
    },
  );

  api.post(
    path,
    {
      config,
      schema: {
        summary: "Merge two enrolments of one student, with their submissions, extensions and marks",
        params: byStudent,
        body: z.object({ entryId: id.describe("The other one. It is kept, unless only the first is on the roster") }),
        response: noContent,
      },
    },
    async (request, reply) => {
      await changeMember(db, request, async (tx, member, by) =>
        mergeEnrolments(tx, by, member, await requireMember(tx, by.courseId, request.body.entryId)),
      );
      return reply.code(204).send();
    },
  );

  api.delete(
    path,
    {
      config,
      schema: {
        summary: "Undo the student's newest merge, or if there is none part their roster entry from its account",
        params: byStudent,
        querystring: z.object({ otherId: id.toLowerCase().optional().describe("Only the link with this one") }),
        response: noContent,
      },
    },
    async (request, reply) => {
      await changeMember(db, request, (tx, member, by) => unlink(tx, by, member, request.query.otherId));
      return reply.code(204).send();
    },
  );
};
