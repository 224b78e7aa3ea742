import {
  keptIdOf,
  listPeople,
  listStudents,
  lockCourse,
  readPeople,
  recordAudit,
  Role,
  type Store,
} from "@clanmelee/store";
import * as z from "zod";
import { issueReset } from "../accounts/reset.ts";
import { oneTimeLink } from "../accounts/schemas.ts";
import type { Api } from "../http/api.ts";
import { requireAsSeen, seen } from "../http/conflicts.ts";
import { byId, byStudent, id, noContent } from "../http/fields.ts";
import type { LinkTo } from "../http/links.ts";
import { HttpError, notFound } from "../http/problems.ts";
import { randomToken } from "../http/tokens.ts";
import { findEnrolment } from "../people/find.ts";
import { person } from "../people/schemas.ts";
import { flagLateWork } from "../stages/late-work.ts";
import { changeMember } from "./change.ts";
import { lockTournamentsOf } from "./lock.ts";
import { readmit, removeMembers } from "./membership.ts";
import { listMerged } from "./unlink.ts";

const role = z.enum(Role);
const listed = person.extend({
  id,
  account: z.string().nullable().describe("What they log in with. Null for an entry that nobody has claimed"),
});
const member = listed.extend({
  role,
  onRoster: z.boolean(),
  linkedWith: z.array(listed).describe("The enrolments that were merged into this one, the newest first"),
});
const headcount = z.object({
  students: z.int(),
  withAccount: z.int(),
  offRoster: z.int().describe("Those who joined by the code, and are linked to no entry"),
});

const forStaff = { access: { who: "staff", of: "course" } } as const;
const forInstructors = { access: { who: "instructors", of: "course" } } as const;

export function memberRoutes(api: Api, { db }: Store, linkTo: LinkTo): void {
  api.get(
    "/api/courses/:id/members",
    {
      config: forStaff,
      schema: {
        summary: "The staff, the roster, and all who joined by the code",
        params: byId,
        response: { 200: z.array(member) },
      },
    },
    async ({ params }) => {
      const merged = await listMerged(db, { courseId: params.id });
      const people = await readPeople(
        db,
        merged.map((one) => one.id),
      );
      const mergedInto = Map.groupBy(merged, ({ mergedIntoId }) => mergedIntoId);
      return (await listPeople(db, params.id)).map((one) => ({
        ...one,
        linkedWith: mergedInto.get(one.enrolmentId)?.map((other) => people.get(other.id)!) ?? [],
      }));
    },
  );

  api.get(
    "/api/courses/:id/removed-members",
    {
      config: forInstructors,
      schema: {
        summary: "Those who were removed from the course, the latest first",
        params: byId,
        response: { 200: z.array(listed.extend({ role })) },
      },
    },
    async ({ params }) => {
      const where = { courseId: params.id, removedAt: { not: null }, mergedIntoId: null };
      const ids = (await db.enrolment.findMany({ where, orderBy: { removedAt: "desc" } })).map((one) => one.id);
      const people = await readPeople(db, ids);
      return ids.map((one) => people.get(one)!);
    },
  );

  api.post(
    "/api/courses/:id/members/:userId/readmit",
    {
      config: forInstructors,
      schema: {
        summary: "Undo a removal, with the member's role, work and marks",
        params: byStudent,
        response: noContent,
      },
    },
    async ({ params: { id: courseId, userId }, account }, reply) => {
      await db.$transaction(async (tx) => {
        await lockCourse(tx, courseId);
        const enrolment = await findEnrolment(tx, courseId, userId);
        if (!enrolment) throw notFound("member");
        if (enrolment.removedAt) await readmit(tx, { courseId, actorId: account.id }, keptIdOf(enrolment));
      });
      return reply.code(204).send();
    },
  );

  api.get(
    "/api/courses/:id/headcount",
    {
      config: forStaff,
      schema: { summary: "How many students there are", params: byId, response: { 200: headcount } },
    },
    async ({ params }) => {
      const students = await listStudents(db, params.id);
      return {
        students: students.length,
        withAccount: students.filter(({ accountId }) => accountId).length,
        offRoster: students.filter(({ onRoster }) => !onRoster).length,
      };
    },
  );

  api.put(
    "/api/courses/:id/members/:userId",
    {
      config: forInstructors,
      schema: {
        summary: "Change a member's role",
        params: byStudent,
        body: z.object({ role, seen }),
        response: noContent,
      },
    },
    async (request, reply) => {
      await changeMember(db, request, async (tx, { enrolmentId, accountId, role }, by) => {
        requireAsSeen(request.body.seen, { role }, request.body);
        // Assistants can read invitations, so none may lead to more than a student's rights.
        if (!accountId) {
          throw new HttpError(409, "Nobody has claimed this entry. Its owner must accept the invitation first.");
        }
        // Assistants can also link accounts, and every account of the member would get the role.
        const accounts = { accountId: { not: null }, OR: [{ id: enrolmentId }, { mergedIntoId: enrolmentId }] };
        if ((await tx.enrolment.count({ where: accounts })) > 1) {
          throw new HttpError(409, "This student has several accounts. Undo the link, and give the role to one.");
        }
        await lockTournamentsOf(tx, by.courseId);
        await tx.enrolment.update({ where: { id: enrolmentId }, data: { role: request.body.role } });
        await flagLateWork(tx, enrolmentId);
        const summary = `Changed the role from ${role} to ${request.body.role}.`;
        await recordAudit(tx, { ...by, enrolmentId, action: "member.role-changed", summary });
      });
      return reply.code(204).send();
    },
  );

  api.delete(
    "/api/courses/:id/members/:userId",
    {
      config: forInstructors,
      schema: { summary: "Remove a member or a roster entry", params: byStudent, response: noContent },
    },
    async (request, reply) => {
      await changeMember(db, request, (tx, { enrolmentId }, by) => removeMembers(tx, by, [enrolmentId]));
      return reply.code(204).send();
    },
  );

  api.post(
    "/api/courses/:id/members/:userId/reset",
    {
      config: forStaff,
      schema: {
        summary:
          "A one-time link to set a new password, or for an unclaimed entry a new invitation. It ends the one before",
        params: byStudent,
        response: { 200: oneTimeLink },
      },
    },
    (request) =>
      changeMember(db, request, async (tx, { enrolmentId, accountId: firstAccountId }, by) => {
        // A student with two accounts is asked for by the id of either.
        const accountId = (await findEnrolment(tx, by.courseId, request.params.userId))!.accountId ?? firstAccountId;
        const summary = `Made a new ${accountId ? "link to reset the password" : "invitation"}.`;
        await recordAudit(tx, { ...by, enrolmentId, action: "member.reset", summary });
        if (accountId) return { link: linkTo(request, "reset", await issueReset(tx, by.actorId, accountId)) };
        const invitationToken = randomToken();
        await tx.enrolment.update({ where: { id: enrolmentId }, data: { invitationToken } });
        return { link: linkTo(request, "invitation", invitationToken) };
      }),
  );
}
