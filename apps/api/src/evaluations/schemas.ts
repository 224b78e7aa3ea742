import { FAULT_KINDS, type RoundResult } from "@clanmelee/engine";
import { EvaluationKind, EvaluationStatus, standing } from "@clanmelee/store";
import * as z from "zod";
import { id, instant, line, settings } from "../http/fields.ts";

/** A final that waits for checks counts as queued. */
const status = z.enum(EvaluationStatus).exclude(["waiting"]);

export const newEvaluation = z
  .strictObject({
    seed: line(1000).optional(),
    final: z.boolean().optional(),
    cutExtensions: z.boolean().optional().describe("Start the final although extensions are still running"),
    skipChecks: z.boolean().optional().describe("Do not wait for checks: those uploads become late work"),
  })
  .refine((body) => !body.final || body.seed === undefined, "The final has its own seed, so leave `seed` out");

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
  leaders: z.array(z.string()).optional().describe("Who did best, where the round is a batch of matches"),
  faults: z.array(fault),
  satOut: z
    .object({ names: z.array(z.string()), neededMb: z.int().describe("The --memory that would let them all play") })
    .optional()
    .describe("Who was left out because no worker had the memory. It is no fault"),
}) satisfies z.ZodType<RoundResult>;

export const listedEvaluation = z.object({
  id,
  tournamentId: id,
  status,
  waitsForChecks: z.boolean().describe("A final whose line-up is fixed once no check can change it"),
  failure: z.string().nullable().describe("Why it failed, for staff only"),
  kind: z.enum(EvaluationKind),
  sparringSubmissionId: id.nullable().describe("Set if this is a sparring"),
  rerunOfId: id.nullable(),
  setAsideAt: instant.nullable().describe("From then on it counts for no grade"),
  sealed: z.boolean().describe("Its results are for staff only, until they are published"),
  seed: z.string().nullable().describe("The final's is null for everyone until it is published"),
  rulesVersion: z.int(),
  roundCount: z.int(),
  createdAt: instant,
  endedAt: instant.nullable(),
});

const count = z.coerce.number().pipe(z.int32().min(0));

/** A list of evaluations grows all term, and open pages keep asking for it. */
export const listPart = z.object({
  limit: count.pipe(z.number().max(1000)).default(50),
  offset: count.default(0).describe("How many of the newest to leave out"),
});

export const startedEvaluation = listedEvaluation.extend({
  stillChecking: z.int().describe("Uploads being checked. A practice leaves them out, and the final waits"),
});

const entrants = z
  .array(
    z.object({
      position: z.int().describe("From 0"),
      name: z.string(),
      mine: z.boolean(),
      opponent: z.boolean(),
      submissionId: id.optional().describe("For the owner and staff only"),
      owner: z.string().optional().describe("The owner's name, for staff only"),
      ownerKnownAs: z.string().optional().describe("The owner's email, login or student number, for staff only"),
    }),
  )
  .describe("In line-up order, which a round's `places` and `details` follow");

export const progress = z.object({
  fraction: z.number().describe("The share of the work that is done, from 0 to 1"),
  secondsLeft: z.int().nullable().describe("An estimate, while it runs and once a round has been played"),
});

export const evaluation = listedEvaluation.extend({
  game: z.string(),
  settings,
  plan: z.array(z.object({ round: z.int(), tier: z.string() })).describe("Every round, played or not"),
  progress,
  entrants,
  rounds: z.array(round).describe("Those played so far"),
  standings: z.array(standing),
  differences: z
    .array(z.object({ round: z.int(), reasons: z.array(z.string()) }))
    .nullable()
    .describe("For a rerun: the rounds that both runs have played, and that came out differently"),
});

export const roundInFull = round.extend({
  tier: z.string(),
  entrants,
  places: z.array(z.number()),
  details: z.unknown().describe("The game's own account of the round"),
  logs: z.array(z.object({ name: z.string(), text: z.string() })).describe("The caller's own, or for staff all"),
});

export const leaderboard = z.object({
  evaluation: listedEvaluation.nullable(),
  underWay: listedEvaluation.nullable().describe("The newest evaluation that is under way, if newer than that one"),
  entrants,
  standings: z.array(standing),
});

export const evaluationEvent = z.object({ status, roundsPlayed: z.int() });

export type EntrantView = z.input<typeof entrants>[number];
export type EvaluationEvent = z.input<typeof evaluationEvent>;
export type LeaderboardView = z.input<typeof leaderboard>;
export type ListedEvaluation = z.input<typeof listedEvaluation>;
