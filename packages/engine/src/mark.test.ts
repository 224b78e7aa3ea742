import { expect, it } from "vitest";
import { FAULT_KINDS } from "./faults.ts";
import { correctnessMark, sharesInReport, weighMark } from "./mark.ts";

const clean = { loads: true, hasTypeErrors: false, rounds: Array(10).fill(undefined) };
const withFaults = (...kinds: string[]) => ({ ...clean, rounds: clean.rounds.map((_, round) => kinds[round]) });

it.each([
  ["nothing wrong", clean, [5, 15]],
  ["a type error", { ...clean, hasTypeErrors: true }, [0, 15]],
  ["one round with each kind of fault", withFaults(...FAULT_KINDS), [5, 6]],
  ["a clan that never plays", withFaults(...Array(10).fill("invalid")), [5, 0]],
  ["no rounds at all", { ...clean, rounds: [] }, [5, 0]],
  ["a clan that cannot be loaded", { ...clean, loads: false }, [0, 0]],
])("marks %s", (_, evidence, parts) => {
  const mark = correctnessMark(evidence as typeof clean);
  expect(mark.parts.map((part) => part.points)).toEqual(parts);
  expect(mark).toMatchObject({ points: parts.reduce((a, b) => a + b), outOf: 20 });
});

it.each([
  [[5, 5, 5, 5], 20],
  [[5, 5, 0, 5], 5],
  [[0, 0, 0, 0], 0],
  [[0, 5, 5, 2.67], 8],
  // Sixths, whose rounding errors do not cancel.
  [[5, 4.17, 4.17, 1.67], 5],
])("gives a report with the four parts %j today's mark", (points, expected) => {
  const parts = points.map((earned) => ({ title: "", points: earned, outOf: 5 }));
  expect(weighMark(sharesInReport({ points: 0, outOf: 20, parts })).points).toBe(expected);
});

it("weighs a report's mark without its rounding", () => {
  const report = correctnessMark({ ...clean, rounds: [undefined, ...Array(6).fill("crash")] });
  expect(report.points).toBe(7.14);
  expect(weighMark(sharesInReport(report), { compiles: 0, playsWithoutFault: 70 }).points).toBe(10);
});
