import * as z from "zod";
import { id, instant, named } from "../http/fields.ts";
import { listedPerson } from "../people/schemas.ts";

export const auditFilter = z.object({
  before: z.coerce.number().pipe(z.int32()).optional(),
  tournamentId: id.optional(),
  studentId: id.optional(),
});

export const auditPage = z.object({
  entries: z.array(
    z.object({
      id: z.int(),
      createdAt: instant,
      actor: named
        .extend({ knownAs: z.string().nullable() })
        .nullable()
        .describe("Null for what the server did by itself"),
      student: listedPerson.nullable(),
      tournament: named.nullable(),
      action: z.string(),
      summary: z.string(),
    }),
  ),
  next: z.int().nullable().describe("Give it as `before` to get the older entries"),
});
