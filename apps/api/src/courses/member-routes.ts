import { lockCourse, recordAudit, Role, type Prisma, type Store } from "@clanmelee/store";
import * as z from "zod";
import { issueReset } from "../accounts/reset.ts";
import { drawToken } from "../accounts/tokens.ts";
import type { Api } from "../http/api.ts";
import { byId, byStudent, id, noContent } from "../http/fields.ts";
import type { LinkTo } from "../http/links.ts";
import { Refusal } from "../http/problems.ts";
import { lookForLateWork } from "../late-work/runs.ts";
import { mergeEntry } from "../roster/merge.ts";
import type { RosterEntry } from "../roster/plan.ts";
import { person } from "../roster/schemas.ts";
import { identityOf, listMembers, memberOf, removeMembers, type Member } from "./members.ts";

const role = z.enum(Role);
const member = person.extend({
  id,
  role,
  onRoster: z.boolean(),
  account: z.string().nullable().describe("What they log in with. Null for an entry that nobody has claimed"),
});
const headcount = z.object({
  students: z.int(),
  withAccount: z.int(),
  offRoster: z.int().describe("Those who joined by the code, and are linked to no entry"),
});
const oneTimeLink = z.object({ link: z.string() });

export type MemberView = z.infer<typeof member>;
export type Headcount = z.infer<typeof headcount>;
export type OneTimeLink = z.infer<typeof oneTimeLink>;

const forStaff = { access: { who: "staff", of: "course" } } as const;
const forInstructors = { access: { who: "instructors", of: "course" } } as const;

interface Call {
  params: z.infer<typeof byStudent>;
  user: { id: string };
}

export function memberRoutes(api: Api, { db }: Store, linkTo: LinkTo): void {
  function changeMember<T>(
    { params, user }: Call,
    change: (tx: Prisma.TransactionClient, member: Member, by: { courseId: string; actorId: string }) => Promise<T>,
  ): Promise<T> {
    if (params.userId === user.id) throw new Refusal(409, "Nobody can do this to themselves. Ask another instructor.");
    return db.$transaction(async (tx) => {
      await lockCourse(tx, params.id);
      const result = await change(tx, await memberOf(tx, params.id, params.userId), {
        courseId: params.id,
        actorId: user.id,
      });
      // Two instructors may be removing each other at once.
      if (await tx.membership.count({ where: { courseId: params.id, role: "instructor" } })) return result;
      throw new Refusal(409, "A course must keep an instructor.");
    });
  }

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
    async ({ params }) =>
      (await listMembers(db, { courseId: params.id })).map((one) => ({
        ...identityOf(one),
        role: one.role,
        onRoster: one.name !== null,
        account: one.user.email ?? one.user.login,
      })),
  );

  api.get(
    "/api/courses/:id/headcount",
    {
      config: forStaff,
      schema: { summary: "How many students there are", params: byId, response: { 200: headcount } },
    },
    async ({ params }) => {
      const count = (where: Prisma.MembershipWhereInput): Promise<number> =>
        db.membership.count({ where: { courseId: params.id, role: "student", ...where } });
      return {
        students: await count({}),
        withAccount: await count({ user: { NOT: { email: null, login: null } } }),
        offRoster: await count({ name: null }),
      };
    },
  );

  api.put(
    "/api/courses/:id/members/:userId",
    {
      config: forInstructors,
      schema: { summary: "Change a member's role", params: byStudent, body: z.object({ role }), response: noContent },
    },
    async (request, reply) => {
      await changeMember(request, async (tx, { courseId, userId, role, invitationToken }, by) => {
        // Assistants can read invitations, so none may lead to more than a student's rights.
        if (invitationToken)
          throw new Refusal(409, "Nobody has claimed this entry. Its owner must accept the invitation first.");
        await tx.membership.updateMany({ where: { courseId, userId }, data: request.body });
        await lookForLateWork(tx, courseId, userId);
        const summary = `Changed the role from ${role} to ${request.body.role}.`;
        await recordAudit(tx, { ...by, studentId: userId, action: "member.role-changed", summary });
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
      await changeMember(request, (tx, { userId }, by) => removeMembers(tx, by, [userId]));
      return reply.code(204).send();
    },
  );

  api.post(
    "/api/courses/:id/members/:userId/link",
    {
      config: forStaff,
      schema: {
        summary: "Give an account that joined by the code its roster entry, with the entry's work",
        params: byStudent,
        body: z.object({ entryId: id }),
        response: noContent,
      },
    },
    async (request, reply) => {
      await changeMember(request, async (tx, { user: account }, { courseId, actorId }) => {
        const { user: _standIn, ...entry } = await memberOf(tx, courseId, request.body.entryId);
        if (!entry.invitationToken) throw new Refusal(409, "This is no unclaimed roster entry. Choose one that is.");
        await mergeEntry(tx, entry as RosterEntry, account, actorId);
      });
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
      changeMember(request, async (tx, { userId, invitationToken }, by) => {
        const summary = `Made a new ${invitationToken ? "invitation" : "link to reset the password"}.`;
        await recordAudit(tx, { ...by, studentId: userId, action: "member.reset", summary });
        if (!invitationToken) return { link: linkTo(request, "reset", await issueReset(tx, by.actorId, userId)) };
        const token = drawToken();
        await tx.membership.update({ where: { invitationToken }, data: { invitationToken: token } });
        return { link: linkTo(request, "invitation", token) };
      }),
  );
}
