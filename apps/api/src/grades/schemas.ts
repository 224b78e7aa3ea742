import { FAULT_KINDS } from "@clanmelee/engine";
import { SubmissionStatus } from "@clanmelee/store";
import * as z from "zod";
import { seen } from "../http/conflicts.ts";
import { id, instant, line, versionLabel } from "../http/fields.ts";
import { listedPerson } from "../people/schemas.ts";
import { ENTERED_PARTS, points, weights } from "./weights.ts";

const figure = z.number().nullable();

const overridable = z.object({
  points: figure.describe("What counts: the override, or else the proposal"),
  proposed: figure.describe("Null until it can be worked out"),
  reason: z.string().nullable().describe("Set if staff have overridden the proposal"),
});

const fault = z.object({
  round: z.int(),
  tier: z.string(),
  facts: z.record(z.string(), z.number()).describe("The round's figures, such as its budget"),
  kind: z.enum(FAULT_KINDS),
  turn: z.int(),
  message: z.string(),
  file: z.string().optional(),
  line: z.number().optional(),
  command: z.string().describe("Run in the project's folder, it tries the bot under this round's conditions"),
});

const evidence = z.object({
  basis: z.string().describe("What the proposed correctness mark rests on, or what it waits for"),
  parts: z.array(z.object({ title: z.string(), points: z.number(), outOf: z.number() })),
  typeErrors: z.int(),
  rounds: z.int(),
  faults: z.array(fault),
  kinds: z.array(z.string()),
  unmet: z.array(z.string()).describe("The requirements of kinds that the check found unmet. They cost no points"),
});

export const grade = z.object({
  student: listedPerson,
  submission: z
    .object({ id, version: z.int(), versionLabel, status: z.enum(SubmissionStatus), late: z.boolean() })
    .nullable(),
  correctness: overridable,
  design: figure,
  style: figure,
  tests: figure,
  git: figure,
  overall: overridable.describe("The correctness mark and the four criteria together"),
  bonus: overridable,
  total: figure.describe("The overall mark and the bonus"),
  comment: z.string().nullable(),
  outdated: z
    .array(
      z.object({
        part: z.enum(ENTERED_PARTS),
        submission: z.object({ id, version: z.int(), versionLabel }).nullable(),
      }),
    )
    .describe("What was given for another version than the graded one, or before there was any. It still counts"),
  evidence,
});

const maxima = z.record(z.enum(["correctness", "design", "style", "tests", "git", "overall"]), z.number());

const marking = { outOf: maxima, publishedAt: instant.nullable().describe("Since when students see their marks") };

export const gradeSheet = grade.extend({
  ...marking,
  inClass: z
    .object({ place: z.int(), of: z.int(), previousId: id.nullable(), nextId: id.nullable() })
    .describe("Where the student is in the list of grades, from 1"),
});

export const gradeList = z.object({
  weights,
  ...marking,
  grades: z.array(grade.extend({ evidence: evidence.omit({ faults: true }).extend({ faultCount: z.int() }) })),
});

export const ownGrade = z.object({ outOf: maxima, grade: grade.nullable().describe("Null until marks are published") });

const given = points.nullish();

export const gradeChanges = z.strictObject({
  design: given,
  style: given,
  tests: given,
  git: given,
  correctness: given,
  overall: given,
  bonus: given,
  comment: z.string().max(10_000).nullish(),
  confirm: z.array(z.enum(ENTERED_PARTS)).optional().describe("Outdated marks that hold for this version too"),
  submissionId: id
    .nullish()
    .describe("The version that was read, or null if there was none. By default the graded one"),
  reason: z
    .string()
    .trim()
    .pipe(line(1000))
    .optional()
    .describe("Needed for an override, and for any change of points once marks are published"),
  seen,
});

export const weightChanges = weights.partial().extend({ seen });

export type Grade = z.infer<typeof grade>;
export type GradeChanges = z.infer<typeof gradeChanges>;
export type GradeSheet = z.input<typeof gradeSheet>;
