import { expect, it } from "vitest";
import { correctnessMark } from "./mark.ts";

const clean = { loads: true, hasTypeErrors: false, validity: "answers", rounds: Array(10).fill(undefined) };
const withFaults = (...kinds: string[]) => ({ ...clean, rounds: clean.rounds.map((_, round) => kinds[round]) });

it.each([
  ["nothing wrong", clean, [5, 5, 5, 5]],
  ["a type error", { ...clean, hasTypeErrors: true }, [0, 5, 5, 5]],
  ["three ways to crash", withFaults("crash", "timeout", "memory"), [5, 3.5, 5, 5]],
  ["an invalid round and two cheats", withFaults("invalid", "cheat", "cheat"), [5, 5, 4.5, 4]],
  ["a clan that cannot be loaded", { ...clean, loads: false }, [0, 0, 0, 0]],
])("marks %s", (_, evidence, parts) => {
  const mark = correctnessMark(evidence as typeof clean);
  expect(mark.parts.map((part) => part.points)).toEqual(parts);
  expect(mark).toMatchObject({ points: parts.reduce((a, b) => a + b), outOf: 20 });
});
