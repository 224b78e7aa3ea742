import { checkReport, SubmissionStatus } from "@clanmelee/store";
import * as z from "zod";
import { id, instant } from "../http/fields.ts";

const person = z.object({ id, name: z.string(), email: z.string().nullable() });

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
  owner: person,
  botName: z.string().nullable(),
  entered: z.boolean().describe("Whether this is the version that an evaluation would play now"),
});

export const submission = listedSubmission.extend({
  report: checkReport.nullable(),
  placeInQueue: z.int().nullable().describe("From 1, while it waits for its check or is being checked"),
  notice: z.string().nullable().describe("What the owner should know beyond the report"),
  betterSubmissionId: id.nullable().describe("The version entered before, if it checked better than this one"),
});

export const source = z.object({
  entry: z.string().nullable(),
  files: z.array(z.object({ path: z.string(), text: z.string() })).describe("Empty until checked, or if unreadable"),
});

export const studentStatus = person.extend({
  knownAs: z.array(z.string()).describe("The email, login and student number on the roster, or else of the account"),
  latest: listedSubmission.nullable().describe("Null for a student who has submitted nothing"),
  entered: listedSubmission.nullable(),
});

export const checks = z.object({ pending: z.int() });
