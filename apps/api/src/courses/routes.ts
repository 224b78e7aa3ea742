import { Role, type Course } from "@clanmelee/store";
import * as z from "zod";
import { isStaff } from "../http/access.ts";
import type { Routes } from "../http/api.ts";
import { byId, id, name, noContent } from "../http/fields.ts";
import { notFound, Refusal } from "../http/problems.ts";
import { createCourse } from "./create.ts";

const role = z.enum(Role);
const course = z.object({
  id,
  name: z.string(),
  role,
  joinCode: z.string().nullish().describe("For staff only. Null while joining is closed"),
});
const member = z.object({ id, name: z.string(), email: z.string().nullable(), role });

export type CourseView = z.infer<typeof course>;
export type MemberView = z.infer<typeof member>;

function viewCourse({ id, name, joinCode }: Course, role: Role): CourseView {
  return { id, name, role, ...(isStaff(role) && { joinCode }) };
}

export const courseRoutes: Routes = (api, { db }) => {
  api.post(
    "/api/courses",
    {
      config: { access: { who: "course creators" } },
      schema: { summary: "Create a course", body: z.object({ name }), response: { 201: course } },
    },
    async ({ body, user }, reply) => {
      const created = await createCourse(db, body.name, user.id);
      return reply.code(201).send(viewCourse(created, "instructor"));
    },
  );

  api.get(
    "/api/courses",
    {
      config: { access: { who: "accounts" } },
      schema: { summary: "The caller's courses", response: { 200: z.array(course) } },
    },
    async ({ user }) => {
      const memberships = await db.membership.findMany({
        where: { userId: user.id },
        include: { course: true },
        orderBy: { course: { createdAt: "desc" } },
      });
      return memberships.map((membership) => viewCourse(membership.course, membership.role));
    },
  );

  api.get(
    "/api/courses/:id/members",
    {
      config: { access: { who: "staff", of: "course" } },
      schema: { summary: "Who has joined a course", params: byId, response: { 200: z.array(member) } },
    },
    async ({ params }) => {
      const memberships = await db.membership.findMany({
        where: { courseId: params.id },
        include: { user: true },
        orderBy: { user: { name: "asc" } },
      });
      return memberships.map((membership) => ({ ...membership.user, role: membership.role }));
    },
  );

  api.put(
    "/api/courses/:id/members/:userId",
    {
      config: { access: { who: "instructors", of: "course" } },
      schema: {
        summary: "Change a member's role",
        params: byId.extend({ userId: id.toLowerCase() }),
        body: z.object({ role }),
        response: noContent,
      },
    },
    async ({ params: { id: courseId, userId }, body, user }, reply) => {
      if (userId === user.id) throw new Refusal(409, "Nobody can change their own role. Ask another instructor.");
      const { count } = await db.membership.updateMany({ where: { courseId, userId }, data: body });
      if (count === 0) throw notFound("member");
      return reply.code(204).send();
    },
  );
};
