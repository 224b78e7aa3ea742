import { FAULT_KINDS, type RoundResult, type Standing } from "@clanmelee/engine";
import { EvaluationStatus } from "@clanmelee/store";
import * as z from "zod";
import { id, instant, line } from "../http/fields.ts";

export const newEvaluation = z
  .strictObject({ seed: line(1000).optional(), final: z.boolean().optional() })
  .refine((body) => !body.final || body.seed === undefined, "The final has its own seed, so leave `seed` out");

const standing: z.ZodType<Standing, Standing> = z.object({
  rank: z.int(),
  name: z.string(),
  wins: z.int(),
  bonus: z.number(),
  meanPlace: z.number(),
  winsByTier: z.record(z.string(), z.int()),
});

const fault = z.object({
  name: z.string(),
  kind: z.enum(FAULT_KINDS),
  turn: z.number(),
  message: z.string().optional().describe("With file and line, for the owner and staff only"),
  file: z.string().optional(),
  line: z.number().optional(),
});

// Loose, because each game adds figures of its own.
const round = z.looseObject({
  round: z.int(),
  winner: z.string().nullable(),
  faults: z.array(fault),
}) satisfies z.ZodType<RoundResult>;

export const listedEvaluation = z.object({
  id,
  tournamentId: id,
  status: z.enum(EvaluationStatus),
  failure: z.string().nullable().describe("Why it failed, for staff only"),
  final: z.boolean(),
  seed: z.string(),
  rulesVersion: z.int(),
  roundCount: z.int(),
  createdAt: instant,
  endedAt: instant.nullable(),
});

export const startedEvaluation = listedEvaluation.extend({
  stillChecking: z.int().describe("Uploads that were left out because their check had not ended"),
});

export const evaluation = listedEvaluation.extend({
  settings: z.record(z.string(), z.unknown()),
  entrants: z
    .array(z.object({ name: z.string(), submissionId: id.optional().describe("For the owner and staff only") }))
    .describe("In line-up order"),
  rounds: z.array(round),
  standings: z.array(standing),
});

export const roundInFull = round.extend({
  entrants: z.array(z.string()).describe("In line-up order, which `places` and `details` follow"),
  places: z.array(z.number()),
  details: z.unknown().describe("The game's own account of the round"),
  logs: z.array(z.object({ name: z.string(), text: z.string() })).describe("The caller's own, or for staff all"),
});

export const leaderboard = z.object({ evaluation: listedEvaluation.nullable(), standings: z.array(standing) });

export type LeaderboardView = z.input<typeof leaderboard>;
