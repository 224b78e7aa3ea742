import { expect, test } from "vitest";
import { forecastOf } from "./forecast.ts";

const tier = (name: string, cost: number, memoryMb: number) => ({
  tier: name,
  memoryMb,
  plans: Array.from({ length: 4 }, (_, index) => ({ round: index + 1, seed: "", tier: name, cost })),
});
const TIERS = [tier("1000", 1, 100), tier("10000000", 10, 3000)];
const SMALL_ONE = { tier: "1000", cost: 1, milliseconds: 2000, peakMb: 150 };

test.each([
  ["all cores", [{ jobs: 2, memoryMb: 8000 }], 4 + 40],
  ["memory for one large round at a time", [{ jobs: 2, memoryMb: 4000 }], 4 + 80],
  ["more cores than rounds", [{ jobs: 64, memoryMb: 999_999 }], 20],
])("the time with %s", (_, workers, seconds) => {
  expect(forecastOf(TIERS, [SMALL_ONE], workers)).toMatchObject({
    seconds,
    remedy: null,
    tiers: [
      { memoryMb: 150, secondsEach: 2 },
      { memoryMb: 3000, secondsEach: 20 },
    ],
  });
});

test("the largest worker decides what fits", () => {
  const workers = (...sizes: number[]) => sizes.map((memoryMb) => ({ jobs: 1, memoryMb }));
  expect(forecastOf(TIERS, [], workers(8000, 2000)).remedy).toBeNull();
  expect(forecastOf(TIERS, [], workers(1000, 2000))).toMatchObject({
    seconds: null,
    tiers: [{ fits: true }, { fits: false }],
    remedy: expect.stringMatching(/need 3,000 MB, .* more than 2,000 MB\. .*sit out.*: 10M\. .*--memory 3800 /),
  });
  expect(forecastOf(TIERS, [SMALL_ONE], []).remedy).toContain("No worker is running");
});
