import { expect, it } from "vitest";
import { deriveRandom } from "../seeds.ts";
import { populationFor } from "./population.ts";

it("reuses one population for every round, until a round needs a larger one", () => {
  const usual = populationFor(10);
  expect(populationFor(2 ** 24) === usual).toBe(true);

  // Two clans of one-point members. Typed arrays ignore a write past their end, so too small a capacity throws nothing.
  const members = 20_000_000;
  const { pairing } = populationFor(members);
  const { words } = pairing;
  pairing.draw(members, deriveRandom("crowd"));
  for (let position = 0; position < members; position++) words[position] = position;
  pairing.swap(-1);
  const mispaired = words.subarray(0, members).findIndex((partner, me) => partner === me || words[partner] !== me);
  expect(mispaired).toBe(-1);
});
