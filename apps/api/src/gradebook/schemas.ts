import * as z from "zod";
import { id } from "../http/fields.ts";
import { person } from "../people/schemas.ts";

export const fillOptions = z.object({
  column: z.string().optional().describe("The heading of the column to fill. Not needed if only one can be"),
  part: z.enum(["total", "overall", "correctness", "bonus"]).default("total"),
  outOf: z.coerce.number().positive().max(100_000).optional().describe("Scales the marks, so that full marks are this"),
  hold: z
    .stringbool()
    .optional()
    .describe("Holds marks above full marks at that maximum. Unless given, it is true for Moodle's files only"),
  bonusColumn: z.string().optional().describe("The heading of a column that takes the bonus out of the total"),
  addBonusColumn: z.stringbool().default(false).describe("The same, in a column that is added to the file"),
});

const cell = { before: z.string(), after: z.string().nullable().describe("Null if the cell stays as it is") };

const previewRow = person.extend({
  row: z.int(),
  outcome: z
    .enum(["filled", "unmatched", "ambiguous", "unlinked", "unmarked", "excused", "unassigned"])
    .describe("Only a filled row is changed"),
  student: person.extend({ id }).nullable().describe("Whose mark the row gets. The other fields are the file's"),
  hasOtherName: z.boolean().describe("The identifiers agree, but the student goes by another name in the course"),
  doubt: z.string().nullable().describe("Why an ambiguous row has no student"),
  ...cell,
  heldFrom: z.string().nullable().describe("The mark before it was held at the maximum. Null if it was not"),
  bonus: z.object(cell).nullable().describe("The cell of the bonus, if that has a column of its own"),
});

export const fillPreview = z.object({
  platform: z.enum(["Canvas", "Moodle", "Blackboard"]).nullable(),
  columns: z
    .array(z.object({ heading: z.string(), outOf: z.number().nullable(), isPercentage: z.boolean() }))
    .describe("Those that can be filled"),
  column: z.string().nullable().describe("Null until one is chosen"),
  fullMarks: z.number().describe("What full marks come to in the column"),
  hold: z.boolean().describe("Whether marks are held at that"),
  warning: z.string().nullable(),
  rows: z.array(previewRow),
  absent: z.array(person).describe("Students of the course whom no row matches"),
});

export type FillOptions = z.infer<typeof fillOptions>;
export type FillPreview = z.infer<typeof fillPreview>;
export type PreviewRow = z.infer<typeof previewRow>;
