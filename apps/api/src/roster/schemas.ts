import * as z from "zod";
import { id } from "../http/fields.ts";

export const person = z.object({
  name: z.string(),
  email: z.string().nullable(),
  login: z.string().nullable(),
  studentNumber: z.string().nullable(),
  section: z.string().nullable(),
});

export const rosterEntry = person.extend({
  id: id.describe("The student's user id. It changes if an existing account takes the entry over"),
  claimed: z.boolean(),
});

export const importOptions = z.object({
  removeMissing: z
    .stringbool()
    .default(false)
    .describe("Removes the students whom the file lacks, unless they have submissions or marks"),
});

export const importSummary = z.object({
  added: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  removed: z.int(),
  changes: z.array(
    person.extend({
      change: z.enum(["added", "updated", "removed", "missing"]).describe("A missing student stays on the roster"),
      before: person.optional(),
    }),
  ),
});

export const invitation = person.extend({ id, link: z.string() });
export const invited = person.pick({ name: true, email: true, login: true }).extend({ course: z.string() });

export type ImportSummary = z.infer<typeof importSummary>;
export type InvitationView = z.infer<typeof invitation>;
export type InvitedView = z.infer<typeof invited>;
