import { expect, it } from "vitest";
import { deriveRandom } from "../seeds.ts";
import { coinMask, createCoins } from "./coins.ts";
import { createPairing } from "./pairing.ts";
import { unevenness } from "./test-unevenness.ts";

const MEMBERS = 20_001;

function tossTurns(turns: number, coins = createCoins(MEMBERS)) {
  const random = deriveRandom("coins");
  return Array.from({ length: turns }, (_, before) => {
    coins.toss(MEMBERS, before + 1, random);
    return Array.from(coins.bytes, (byte) => Number((byte & coinMask(before + 1)) !== 0));
  });
}

function unevennessOfPairs(firsts: number[], seconds: number[]) {
  const counts = [0, 0, 0, 0];
  seconds.forEach((second, index) => counts[2 * firsts[index] + second]++);
  return unevenness(counts);
}

it("gives fair coins that tell nothing of a neighbour's, or of an earlier turn's", () => {
  const turns = tossTurns(18);
  for (const [turn, coins] of turns.entries()) {
    expect(unevennessOfPairs(coins, coins.slice(1))).toBeLessThan(6);
    for (const earlier of turns.slice(0, turn)) expect(unevennessOfPairs(earlier, coins)).toBeLessThan(6);
  }
});

it.each([1e6, 1e5])("gives partners fair coins of their own (%d)", (maxUnbucketed) => {
  const members = 400_001;
  const [coins, pairing, random] = [createCoins(members), createPairing(members, maxUnbucketed), deriveRandom("large")];
  coins.toss(members, 1, random);
  pairing.draw(members, random);
  const pairs = [...pairing.partners().entries()].filter(([me, partner]) => partner > me);
  const [mine, theirs] = [0, 1].map((side) => pairs.map((pair) => coins.bytes[pair[side]] & coinMask(1)));
  expect(unevennessOfPairs(mine, theirs)).toBeLessThan(4);
});

it("keeps nothing of the round before", () => {
  const used = createCoins(MEMBERS);
  used.bytes.fill(255);
  expect(tossTurns(3, used)).toEqual(tossTurns(3));
});
