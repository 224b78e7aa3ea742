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

test("the smallest worker decides what fits", () => {
  const workers = [8000, 2000].map((memoryMb) => ({ jobs: 1, memoryMb }));
  expect(forecastOf(TIERS, [], workers)).toMatchObject({
    seconds: null,
    tiers: [{ fits: true }, { fits: false }],
    remedy: expect.stringMatching(/need 3,000 MB, .* only 2,000 MB\. .*--memory 3750 .*: 10M\.$/),
  });
  expect(forecastOf(TIERS, [SMALL_ONE], []).remedy).toContain("No worker is running");
});
