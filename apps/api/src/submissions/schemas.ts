import { checkReport, SubmissionStatus } from "@clanmelee/store";
import * as z from "zod";
import { id, instant, versionLabel } from "../http/fields.ts";
import { listedPerson } from "../people/schemas.ts";

const checkSummary = z.object({
  points: z.number().describe("The likely mark for correctness"),
  outOf: z.number(),
  errors: z.int(),
  firstError: z.object({ kind: z.string(), file: z.string().optional(), line: z.number().optional() }).nullable(),
});

export const receipt = z.object({
  id,
  tournamentId: id,
  status: z.enum(SubmissionStatus),
  version: z.int(),
  createdAt: instant,
  fileName: z.string(),
  size: z.int(),
  sha256: z.string(),
  late: z.boolean().describe("It missed the final's line-up, so it changes no bonus. A new final clears this"),
  byStaff: z.boolean().describe("Staff uploaded it for its owner"),
});

export const listedSubmission = receipt.extend({
  versionLabel,
  owner: listedPerson.pick({ id: true, name: true, email: true }),
  check: checkSummary.nullable().describe("Null until it is checked"),
  botName: z.string().nullable(),
  entered: z.boolean().describe("Whether this is the version that an evaluation would play now"),
});

export const submission = listedSubmission.extend({
  owner: listedPerson,
  ownerMayHandIn: z.boolean().describe("Whether its owner can still upload, or enter another version"),
  report: checkReport.nullable(),
  placeInQueue: z.int().nullable().describe("From 1, while it waits for its check or is being checked"),
  notice: z.string().nullable().describe("What the owner should know beyond the report"),
  betterSubmissionId: id.nullable().describe("The version that checked best, if this one is entered and checked worse"),
});

export const source = z.object({
  entry: z.string().nullable(),
  files: z.array(z.object({ path: z.string(), text: z.string() })).describe("Empty until checked, or if unreadable"),
});

export const studentStatus = listedPerson.extend({
  knownAs: z.array(z.string()).describe("The email, login and student number on the roster, or else of the account"),
  latest: listedSubmission.nullable().describe("Null for a student who has submitted nothing"),
  entered: listedSubmission.nullable(),
});

export const checks = z.object({ pending: z.int() });

export type CheckSummary = z.infer<typeof checkSummary>;
