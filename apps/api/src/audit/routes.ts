import { asListed, listedIn } from "@clanmelee/store";
import * as z from "zod";
import type { Routes } from "../http/api.ts";
import { byId, id, instant, named } from "../http/fields.ts";

const PAGE_SIZE = 100;

const auditPage = z.object({
  entries: z.array(
    z.object({
      id: z.int(),
      createdAt: instant,
      actor: named.nullable().describe("Null for what the server did by itself"),
      student: named.nullable(),
      tournament: named.nullable(),
      action: z.string(),
      summary: z.string(),
    }),
  ),
  next: z.int().nullable().describe("Give it as `before` to get the older entries"),
});

export type AuditPage = z.input<typeof auditPage>;

export const auditRoutes: Routes = (api, { db }) => {
  api.get(
    "/api/courses/:id/audit",
    {
      config: { access: { who: "staff", of: "course" } },
      schema: {
        summary: `What staff have done that may affect a grade, newest first and ${PAGE_SIZE} at a time`,
        params: byId,
        querystring: z.object({
          before: z.coerce.number().pipe(z.int32()).optional(),
          tournamentId: id.optional(),
          studentId: id.optional(),
        }),
        response: { 200: auditPage },
      },
    },
    async ({ params, query: { before, ...filter } }) => {
      const person = listedIn({ id: params.id });
      const rows = await db.auditEntry.findMany({
        where: { courseId: params.id, id: { lt: before }, ...filter },
        orderBy: { id: "desc" },
        take: PAGE_SIZE + 1,
        include: { actor: person, student: person, tournament: { select: { id: true, name: true } } },
      });
      const entries = rows.slice(0, PAGE_SIZE).map(({ actor, student, ...entry }) => ({
        ...entry,
        actor: actor && asListed(actor),
        student: student && asListed(student),
      }));
      return { entries, next: rows.length > PAGE_SIZE ? entries.at(-1)!.id : null };
    },
  );
};
