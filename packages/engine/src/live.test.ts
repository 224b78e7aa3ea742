import * as fc from "fast-check";
import { expect, test } from "vitest";
import { endOfRound, roundAfter, roundDuration, stageAt, timeToNext } from "./live.ts";

const durations = { join: 5, play: 30, report: 7, ranking: 3 };
const round = { startsAt: 1000, durations };

test.each([
  [999, "join"],
  [1000, "join"],
  [1004, "join"],
  [1005, "play"],
  [1034, "play"],
  [1035, "report"],
  [1041, "report"],
  [1042, "ranking"],
  [1044, "ranking"],
])("stages follow in order, and include their first instant only: at %i it is %s", (now, stage) => {
  expect(stageAt(round, now)).toBe(stage);
});

test("a round lasts as long as its four stages", () => {
  expect([roundDuration(durations), endOfRound(round)]).toEqual([45, 1045]);
});

test.each([
  [1000, 5],
  [1004, 1],
  [1005, 60],
  [1044, 21],
])("once play has begun, the next play is that of the next round: at %i in %i", (now, wait) => {
  expect(timeToNext("play", round, { ...durations, join: 20 }, now)).toBe(wait);
});

test("rounds follow one another without a gap, however long nobody asks", async () => {
  await fc.assert(
    fc.property(fc.nat(1e9), fc.integer({ min: 1, max: 600_000 }), (absence, play) => {
      const now = endOfRound(round) + absence;
      const next = roundAfter(round, { ...durations, play }, now);
      expect(next.startsAt).toBeLessThanOrEqual(now);
      expect(endOfRound(next)).toBeGreaterThan(now);
      expect((next.startsAt - 1045) % (play + 15)).toBe(0);
    }),
  );
});
