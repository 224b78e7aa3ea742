import { FAULT_KINDS } from "@clanmelee/engine";
import * as z from "zod";
import { extension } from "../../deadlines/schemas.ts";
import { listedEvaluation } from "../../evaluations/schemas.ts";
import { id } from "../../http/fields.ts";
import { listedPerson } from "../../people/schemas.ts";

const work = { student: listedPerson, submissionId: id };

const forecast = z.object({
  workers: z.array(z.object({ jobs: z.int(), memoryMb: z.int() })).describe("Those running now"),
  tiers: z.array(
    z.object({
      tier: z.string(),
      rounds: z.int(),
      memoryMb: z.int().describe("What one round is expected to hold"),
      fits: z.boolean().nullable().describe("With every entrant, on the largest worker. Null if none is running"),
      secondsEach: z.number().nullable().describe("Null until a rehearsal has played a round"),
    }),
  ),
  seconds: z.int().nullable().describe("For the whole final, on these workers"),
  remedy: z.string().nullable().describe("Set if the final cannot be played as things stand, or not with everyone"),
});

export const rehearsal = z.object({
  entrants: z.int().describe("With the opponents"),
  missing: z
    .array(z.object({ student: listedPerson, latest: z.enum(["checking", "rejected"]).nullable() }))
    .describe("Students with nothing entered. `latest` is null for those who have submitted nothing"),
  unchanged: z
    .array(z.object({ ...work, example: z.string().nullable().describe("Null for the starter") }))
    .describe("Entries that differ from an example or the starter in nothing but texts, comments or layout"),
  extensions: z.array(extension).describe("Those that the final would cut short"),
  forecast,
  sittingOut: z
    .array(z.object({ ...work, tiers: z.array(z.string()) }))
    .describe("Entries that are expected to sit out for lack of memory, or did so in the newest rehearsal"),
  run: listedEvaluation.nullable().describe("The newest rehearsal"),
  notRehearsed: z.array(z.object(work)).describe("Entries that came after that run. Empty if there is no run"),
  faults: z
    .array(
      z.object({
        ...work,
        replaced: z.boolean().describe("Another version has been entered since"),
        tiers: z.array(z.object({ tier: z.string(), round: z.int(), kind: z.enum(FAULT_KINDS), message: z.string() })),
      }),
    )
    .describe("In that run, with each student's first fault in each tier"),
});

export type Forecast = z.input<typeof forecast>;
