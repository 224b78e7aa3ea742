import { expect, it } from "vitest";
import { FAULT_KINDS } from "./faults.ts";
import { correctnessMark } from "./mark.ts";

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
