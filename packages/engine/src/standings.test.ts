import { expect, it } from "vitest";
import { rankEntrants } from "./standings.ts";

function rank(wins: Record<string, number>, opponents: string[] = []) {
  const entrants = Object.keys(wins).map((name) => ({ name, opponent: opponents.includes(name) }));
  const rounds = Object.values(wins).flatMap((count, winner) =>
    Array.from({ length: count }, () => ({
      tier: "100",
      winner,
      places: entrants.map((_, i) => (i === winner ? 1 : 2)),
    })),
  );
  return rankEntrants(entrants, rounds, [3, 2, 1]).map(({ name, rank, bonus }) => `${name} ${rank} +${bonus}`);
}

it.each([
  [{ a: 1, b: 4, c: 3, d: 2 }, ["b 1 +3", "c 2 +2", "d 3 +1", "a 4 +0"]],
  [{ a: 5, b: 5, c: 1, d: 0 }, ["a 1 +3", "b 1 +3", "c 3 +1", "d 4 +0"]],
  [{ a: 2, b: 2, c: 2, d: 1 }, ["a 1 +3", "b 1 +3", "c 1 +3", "d 4 +0"]],
  [{ a: 9, b: 0, c: 0 }, ["a 1 +3", "b 2 +0", "c 2 +0"]],
  [{ a: 0, b: 0 }, ["a 1 +0", "b 1 +0"]],
])("ranks %j", (wins, expected) => expect(rank(wins)).toEqual(expected));

it("leaves opponents out when it gives bonuses", () => {
  expect(rank({ staff: 9, a: 3, b: 2, c: 1 }, ["staff"])).toEqual(["staff 1 +0", "a 2 +3", "b 3 +2", "c 4 +1"]);
});

it("lists a rank by mean place, and counts wins by tier", () => {
  const rounds = [
    { tier: "100", winner: 0, places: [1, 3, 2] },
    { tier: "1000", winner: null, places: [3, 1, 1] },
  ];
  expect(rankEntrants([{ name: "a" }, { name: "b" }, { name: "c" }], rounds, [3])).toEqual([
    { rank: 1, name: "a", wins: 1, bonus: 3, meanPlace: 2, winsByTier: { 100: 1, 1000: 0 } },
    { rank: 2, name: "c", wins: 0, bonus: 0, meanPlace: 1.5, winsByTier: { 100: 0, 1000: 0 } },
    { rank: 2, name: "b", wins: 0, bonus: 0, meanPlace: 2, winsByTier: { 100: 0, 1000: 0 } },
  ]);
});

const NAMES = ["A", "B", "C", "D"].map((name) => ({ name }));

it("ranks a batch of matches by the matches won", () => {
  const batch = { tier: "all", winner: null, wins: [1, 4, 4, 0], places: [3, 1, 1, 4] };
  const standings = rankEntrants(NAMES, [batch, batch], [3, 2, 1, 1]);
  expect(standings.map(({ name, rank, wins, bonus }) => [name, rank, wins, bonus])).toEqual([
    ["B", 1, 8, 3],
    ["C", 1, 8, 3],
    ["A", 3, 2, 1],
    ["D", 4, 0, 0],
  ]);
});

it("ranks by each score's total in turn, and gives no bonus for a first score of 0", () => {
  const round = (levels: number[], ticks: number[]) => ({
    tier: "all",
    winner: null,
    places: [1, 1, 1, 1],
    scores: [
      { title: "Levels", best: "most" as const, values: levels },
      { title: "Ticks", best: "least" as const, values: ticks },
    ],
  });
  const rounds = [round([1, 2, 0, 0], [50, 10, 5, 0]), round([2, 1, 1, 0], [10, 40, 5, 0])];
  const standings = rankEntrants(NAMES, rounds, [3, 2, 1, 1]);
  expect(standings.map(({ name, rank, bonus, scores }) => [name, rank, bonus, scores!.map((s) => s.value)])).toEqual([
    ["B", 1, 3, [3, 50]],
    ["A", 2, 2, [3, 60]],
    ["C", 3, 1, [1, 10]],
    ["D", 4, 0, [0, 0]],
  ]);
});
