// One reader for each `…Json` column. Each takes the row, and checks what it finds there.
import {
  FAULT_KINDS,
  type CheckReport,
  type Entrant,
  type GameSettings,
  type MarkShares,
  type RoundPlan,
  type RoundRecord,
  type RoundSummary,
  type Standing,
} from "@clanmelee/engine";
import { LIVE_STAGES } from "@clanmelee/engine/live";
import * as z from "zod";

interface Reader<Column extends string, Value> {
  (row: Record<Column, string>): Value;
  (row: Record<Column, string | null>): Value | null;
}

/** The value is returned as it was stored, with any fields that the schema does not name. */
function readerOf<Column extends string, Value>(column: Column, schema: z.ZodType<Value>): Reader<Column, Value> {
  return (row: Record<Column, string | null>): Value => {
    const text = row[column];
    if (text === null) return null as Value;
    const value: unknown = JSON.parse(text);
    const { error } = schema.safeParse(value);
    if (error) throw new Error(`The database has a damaged ${column}. ${z.prettifyError(error)}`);
    return value as Value;
  };
}

export type PlannedRound = Pick<RoundPlan, "round" | "tier" | "cost">;
export type MarkedStanding = Standing & { opponent?: true };

const numbers = z.array(z.number());
const location = { file: z.string().optional(), line: z.number().optional() };
const points = { points: z.number(), outOf: z.number() };

// These are loose, so that an answer which is cut down to this schema keeps whatever else a check has reported.
const problem = z.looseObject({
  kind: z.string(),
  severity: z.enum(["error", "warning"]),
  message: z.string(),
  ...location,
});

export const checkReport: z.ZodType<CheckReport, CheckReport> = z.looseObject({
  ok: z.boolean(),
  problems: z.array(problem),
  mark: z.looseObject({ ...points, parts: z.array(z.looseObject({ title: z.string(), ...points })) }),
  kinds: z.array(z.string()),
  output: z.string(),
});

export const standing: z.ZodType<MarkedStanding, MarkedStanding> = z.object({
  rank: z.int(),
  name: z.string(),
  wins: z.int(),
  bonus: z.number(),
  meanPlace: z.number(),
  winsByTier: z.record(z.string(), z.int()),
  scores: z
    .array(z.object({ title: z.string(), value: z.number() }))
    .optional()
    .describe("What ranks, if wins do not"),
  opponent: z.literal(true).optional(),
});

const entrant: z.ZodType<Entrant> = z.object({
  name: z.string(),
  isNameless: z.boolean().optional(),
  sourceHash: z.string(),
  footprint: z.number(),
  program: z.union([z.object({ code: z.string(), sourceMap: z.string() }), z.object({ problem })]),
});

const summary: z.ZodType<RoundSummary> = z.object({
  round: z.int(),
  tier: z.string(),
  winner: z.int().nullable(),
  wins: numbers.optional(),
  scores: z.array(z.object({ title: z.string(), best: z.enum(["most", "least"]), values: numbers })).optional(),
  places: numbers,
  facts: z.record(z.string(), z.number()),
  faults: z.array(
    z.object({
      entrant: z.int(),
      kind: z.enum(FAULT_KINDS),
      turn: z.number(),
      call: z.int().optional(),
      message: z.string(),
      ...location,
    }),
  ),
  satOut: z.object({ entrants: numbers, neededMb: z.number() }).optional(),
});

const shares: z.ZodType<MarkShares> = z.object({
  compiles: z.number(),
  play: z.array(z.object({ title: z.string(), portion: z.number(), earned: z.number() })),
});

const source = z.object({ entry: z.string(), files: z.array(z.object({ path: z.string(), text: z.string() })) });
export type StoredSource = z.infer<typeof source>;

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
const schedule = z.object({ days: z.array(z.enum(WEEKDAYS)), time: z.string(), timeZone: z.string() });
export type Schedule = z.infer<typeof schedule>;

const scoreKey = z.object({ tournamentId: z.string(), part: z.string() });
const merge = z.object({
  /** The scores that it moved. */
  scores: z.array(scoreKey),
  /** Those that the kept enrolment had. */
  keptScores: z.array(
    scoreKey.extend({
      points: z.number().nullable(),
      text: z.string().nullable(),
      submissionId: z.string().nullable(),
    }),
  ),
  /** The kept enrolment's extensions that it replaced with longer ones. */
  extensions: z.array(z.object({ tournamentId: z.string(), replaced: z.string().nullable() })),
  /** The enrolments that had been merged into this one, and came along. */
  carriedIds: z.array(z.string()),
});
export type MergeRecord = z.infer<typeof merge>;

/** Only its game can check the rest. */
export const settingsOf = readerOf("settingsJson", z.looseObject({ bonus: numbers }) satisfies z.ZodType<GameSettings>);
export const scheduleOf = readerOf("scheduleJson", schedule);
export const durationsOf = readerOf("durationsJson", z.record(z.enum(LIVE_STAGES), z.number()));
export const mergeOf = readerOf("mergeJson", merge);
export const reportOf = readerOf("reportJson", checkReport);
export const entrantOf = readerOf("entrantJson", entrant);
export const opponentOf = readerOf("opponentJson", entrant);
export const sourceOf = readerOf("sourceJson", source);
export const planOf = readerOf(
  "planJson",
  z.array(z.object({ round: z.int(), tier: z.string(), cost: z.number() })) satisfies z.ZodType<PlannedRound[]>,
);
export const standingsOf = readerOf("standingsJson", z.array(standing));
export const sharesOf = readerOf("sharesJson", shares);
export const summaryOf = readerOf("summaryJson", summary);
export const detailsOf = readerOf("detailsJson", z.unknown());
export const logsOf = readerOf(
  "logsJson",
  z.array(z.object({ entrant: z.int(), text: z.string() })) satisfies z.ZodType<RoundRecord["logs"]>,
);
