import * as z from "zod";
import { id } from "../http/fields.ts";
import { person } from "../people/schemas.ts";

export const rosterEntry = person.extend({
  id: id.describe("It becomes the account's id if an existing account is linked. Routes take either"),
  claimed: z.boolean(),
});

const rowNumbers = z
  .string()
  .regex(/^(all|\d+(,\d+)*)$/, 'Give row numbers such as "2,17", or "all"')
  .optional();

export const importOptions = z.object({
  removeMissing: z
    .stringbool()
    .default(false)
    .describe("Removes the students whom the file lacks, unless they have submissions or marks"),
  same: rowNumbers.describe("The conflicting rows that are the student on the roster, whose details they replace"),
  different: rowNumbers.describe("The conflicting rows that are somebody else, who is added"),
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
  conflicts: z
    .array(
      person.extend({
        row: z.int(),
        entry: person,
        reason: z.string(),
        answer: z.enum(["same", "different"]).nullable().describe("An import is refused while any is null"),
      }),
    )
    .describe("The rows that share an identifier with an entry, but differ from it in another"),
});

export const invitation = person.extend({ id, link: z.string() });
export const invited = person.pick({ name: true, email: true, login: true }).extend({ course: z.string() });

export type ImportOptions = z.infer<typeof importOptions>;
export type ImportSummary = z.infer<typeof importSummary>;
