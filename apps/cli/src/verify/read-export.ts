import { stat } from "node:fs/promises";
import { FAULT_KINDS, isLimitFault, MEGABYTE, type EvaluationExport } from "@clanmelee/engine";
import { formatIssue, parseInput, messageOf } from "@clanmelee/messages";
import * as z from "zod";
import { readJson } from "../read-json.ts";

const MAX_MEGABYTES = 400;

const text = z.string().max(1000);
const index = z.int().min(0);
const figures = z.array(z.number());

const fault = z
  .object({ entrant: index, kind: z.enum(FAULT_KINDS), turn: z.number(), call: index.optional() })
  .refine((one) => isLimitFault(one) === (one.call !== undefined), "Just timeout and memory faults name their call");

const round = z.object({
  round: index,
  winner: index.nullable(),
  wins: figures.optional(),
  scores: z
    .array(z.object({ title: text, best: z.enum(["most", "least"]), values: figures }))
    .min(1)
    .optional(),
  places: figures,
  facts: z.record(text, z.number()),
  faults: z.array(fault),
  satOut: z.object({ entrants: z.array(index), neededMb: index }).optional(),
});

const exported: z.ZodType<EvaluationExport> = z
  .object({
    format: z.literal("clanmelee-evaluation-1"),
    game: text.regex(/^[\w-]+$/, "It is no game's id"),
    rulesVersion: index,
    seed: text,
    settings: z.looseObject({}),
    entrants: z.array(
      z.object({
        name: text,
        ownName: text,
        sourceHash: text,
        footprint: z.number().min(0),
        code: z.string(),
        upload: z.object({ id: text, sha256: text }).nullable(),
      }),
    ),
    rounds: z.array(round),
    standings: z.array(
      z.strictObject({
        rank: index,
        name: text,
        wins: z.number(),
        bonus: z.number(),
        meanPlace: z.number(),
        winsByTier: z.record(text, z.number()),
        opponent: z.boolean().optional(),
        scores: z.array(z.strictObject({ title: text, value: z.number() })).optional(),
      }),
    ),
  })
  .refine(
    ({ entrants, rounds }) =>
      rounds.every(({ faults, satOut }) =>
        [...faults.map(({ entrant }) => entrant), ...(satOut?.entrants ?? [])].every(
          (entrant) => entrant < entrants.length,
        ),
      ),
    "A round names an entrant that is not there",
  );

/** The file may come from anyone. Its code runs only in the sandbox, like any upload. */
export async function readExport(file: string): Promise<EvaluationExport> {
  const found = await stat(file).catch((error: Error) => {
    throw new Error(`Cannot read the export: ${error.message}. Check the file's name.`);
  });
  try {
    if (!found.isFile() || found.size > MAX_MEGABYTES * MEGABYTE)
      throw new Error(`It is no file of at most ${MAX_MEGABYTES} MB`);
    const { data, issues } = parseInput(exported, await readJson(file));
    if (issues) throw new Error(issues.map(formatIssue).join("\n"));
    return data;
  } catch (error) {
    throw new Error(`${file} cannot be read as an evaluation's export. Download it again.\n${messageOf(error)}`);
  }
}
