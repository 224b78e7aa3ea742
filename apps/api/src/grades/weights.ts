import { sumOf, toHundredths } from "@clanmelee/engine";
import type { Criterion } from "@clanmelee/store";
import * as z from "zod";

/** What staff mark by reading the work. */
export const CRITERIA = ["design", "style", "tests", "git"] as const;
/** What is worked out, unless staff override it. */
export const OVERRIDES = ["correctness", "overall", "bonus"] as const;
/** All that staff can enter. */
export const ENTERED_PARTS = [...CRITERIA, ...OVERRIDES, "comment"] as const;
export type EnteredPart = (typeof ENTERED_PARTS)[number];

const pointsUpTo = (most: number): z.ZodNumber => z.number().min(0).max(most).multipleOf(0.01);

export const points = pointsUpTo(1000);

export const weights = z.strictObject({
  compiles: points,
  // It replaced three weights, and an upgraded tournament has their sum.
  playsWithoutFault: pointsUpTo(3000).describe("Lost by the share of rounds with any fault"),
  design: points,
  style: points,
  tests: points,
  git: points,
});

export type Weights = z.infer<typeof weights>;
type Part = (typeof CRITERIA | typeof OVERRIDES)[number];

/** The rubric as the API gives it: what each row is worth, by its key. */
export const weightsOf = (rubric: Criterion[]): Weights =>
  weights.parse(Object.fromEntries(rubric.map(({ key, outOf }) => [key, outOf])));

export const sum = (values: number[]): number => toHundredths(sumOf(values, (value) => value));

/** The most that each part can be. The bonus has no such limit. */
export type Maxima = Record<Exclude<Part, "bonus">, number>;

export function maximaOf({ design, style, tests, git, ...automatic }: Weights): Maxima {
  const correctness = sum(Object.values(automatic));
  return { correctness, design, style, tests, git, overall: sum([correctness, design, style, tests, git]) };
}
