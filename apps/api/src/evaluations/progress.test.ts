import { expect, test } from "vitest";
import { progressOf } from "./progress.ts";

const plan = [1, 3].map((cost, index) => ({ round: index + 1, tier: "", cost }));

test.each([
  ["running", [2], 30_000, { fraction: 0.75, secondsLeft: 10 }],
  ["running", [1], 30_000, { fraction: 0.25, secondsLeft: 90 }],
  ["running", [], 30_000, { fraction: 0, secondsLeft: null }],
  ["running", [1], -5000, { fraction: 0.25, secondsLeft: 0 }],
  ["cancelled", [1], 30_000, { fraction: 0.25, secondsLeft: null }],
] as const)("%s, with rounds %j played after %i ms", (status, rounds, now, expected) => {
  const played = rounds.map((round) => ({ round }));
  expect(progressOf({ status, startedAt: new Date(0) }, plan, played, now)).toEqual(expected);
});
