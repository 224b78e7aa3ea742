import { Role, type Course } from "@clanmelee/store";
import * as z from "zod";
import { isStaff } from "../http/access.ts";
import type { Routes } from "../http/api.ts";
import { byId, id, name, noContent } from "../http/fields.ts";
import { createCourse } from "./create.ts";
import { randomJoinCode } from "./join-code.ts";

const role = z.enum(Role);
const course = z.object({
  id,
  name: z.string(),
  role,
  joinCode: z.string().nullish().describe("For staff only. Null while joining is closed"),
});

export type CourseView = z.infer<typeof course>;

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
    async ({ body, account }, reply) => {
      const created = await createCourse(db, body.name, account.id);
      return reply.code(201).send(viewCourse(created, "instructor"));
    },
  );

  api.get(
    "/api/courses",
    {
      config: { access: { who: "accounts" } },
      schema: { summary: "The caller's courses", response: { 200: z.array(course) } },
    },
    async ({ account }) => {
      const enrolments = await db.enrolment.findMany({
        where: { accountId: account.id, removedAt: null },
        include: { course: true, mergedInto: true },
        orderBy: { course: { createdAt: "desc" } },
      });
      return enrolments.map((own) => viewCourse(own.course, (own.mergedInto ?? own).role));
    },
  );

  api.post(
    "/api/courses/:id/join-code",
    {
      config: { access: { who: "staff", of: "course" } },
      schema: {
        summary: "Draw a new join code, which ends the old one",
        params: byId,
        response: { 200: z.object({ joinCode: z.string() }) },
      },
    },
    async ({ params: where }) => {
      const data = { joinCode: randomJoinCode() };
      await db.course.update({ where, data });
      return data;
    },
  );

  api.delete(
    "/api/courses/:id/join-code",
    {
      config: { access: { who: "staff", of: "course" } },
      schema: { summary: "Close joining by code. Invitations still work", params: byId, response: noContent },
    },
    async ({ params: where }, reply) => {
      await db.course.update({ where, data: { joinCode: null } });
      return reply.code(204).send();
    },
  );
};
