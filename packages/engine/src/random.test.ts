import * as fc from "fast-check";
import { expect, it } from "vitest";
import { Random, scaleBelow } from "./random.ts";
import { deriveRandom } from "./seeds.ts";

it("is xoshiro128**", () => {
  // By the algorithm's definition the first is (2 × 5, rotated by 7 bits) × 9.
  const words = new Int32Array(4);
  new Random([1, 2, 3, 4]).fill(words, 4);
  expect([...words]).toEqual([11520, 0, 5927040, 70819200]);
});

it("scales bits as exact arithmetic does, and refuses just the biased draws", async () => {
  const bounds = fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 1, max: 2 ** 31 - 1 }));
  await fc.assert(
    fc.property(fc.integer(), bounds, (bits, bound) => {
      const product = BigInt(bits >>> 0) * BigInt(bound);
      const biased = product % 2n ** 32n < 2n ** 32n % BigInt(bound);
      expect(scaleBelow(bits, bound)).toBe(biased ? -1 : Number(product >> 32n));
    }),
    { numRuns: 5000 },
  );
});

it("draws every order of three about equally often", () => {
  const random = deriveRandom("orders");
  const counts = Map.groupBy(Array.from({ length: 12_000 }), () => random.permutation(3).join(""));
  expect(new Set(counts.keys())).toEqual(new Set(["012", "021", "102", "120", "201", "210"]));
  for (const draws of counts.values()) expect(Math.abs(draws.length - 2000)).toBeLessThan(160);
});
