import * as fc from "fast-check";
import { expect, it } from "vitest";
import { deriveRandom } from "../seeds.ts";
import { createPairing } from "./pairing.ts";
import { unevenness } from "./test-unevenness.ts";

it("hands everyone their partner's word, and leaves one out only when the number is odd", async () => {
  const members = fc.oneof(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 4000, max: 9000 }));
  await fc.assert(
    fc.property(members, fc.constantFrom(1, 3, 500, 16_384), fc.string(), (count, maxUnbucketed, seed) => {
      const pairing = createPairing(count, maxUnbucketed);
      const random = deriveRandom(seed);
      for (const living of [count, Math.ceil(count / 2)]) {
        pairing.draw(living, random);
        pairing.words.set(Array.from({ length: living }, (_, position) => position));
        pairing.swap(-1);
        const partners = Array.from(pairing.words.subarray(0, living));
        expect(partners.join()).toBe(pairing.partners().join());
        expect(partners.filter((partner) => partner === -1)).toHaveLength(living % 2);
        expect(partners.every((partner, me) => partner === -1 || (partner !== me && partners[partner] === me))).toBe(
          true,
        );
      }
    }),
  );
});

it.each([
  { members: 3, matchings: 3, maxUnbucketed: 16_384 },
  { members: 6, matchings: 15, maxUnbucketed: 16_384 },
  { members: 7, matchings: 105, maxUnbucketed: 16_384 },
  { members: 7, matchings: 105, maxUnbucketed: 4 },
  { members: 8, matchings: 105, maxUnbucketed: 2 },
  { members: 9, matchings: 945, maxUnbucketed: 1 },
])(
  "draws all $matchings matchings of $members equally often, with buckets above $maxUnbucketed",
  ({ members, matchings, maxUnbucketed }) => {
    const pairing = createPairing(members, maxUnbucketed);
    const random = deriveRandom("uniform", members, maxUnbucketed);
    const byMatching = Map.groupBy(Array.from({ length: Math.max(20_000, 60 * matchings) }), () => {
      pairing.draw(members, random);
      return pairing.partners().join();
    });
    expect(byMatching.size).toBe(matchings);
    expect(unevenness([...byMatching.values()].map((draws) => draws.length))).toBeLessThan(4);
  },
);

it.each([1e6, 1e5])("pairs a large population with no regard to distance (%d)", (maxUnbucketed) => {
  const members = 400_001;
  const pairing = createPairing(members, maxUnbucketed);
  pairing.draw(members, deriveRandom("large"));
  const distances = Array<number>(200).fill(0);
  pairing.partners().forEach((partner, me) => {
    if (partner < me) return;
    distances[Math.floor((Math.min(partner - me, members - partner + me) - 1) / 1000)]!++;
  });
  expect(unevenness(distances)).toBeLessThan(4);
});
