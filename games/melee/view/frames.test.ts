import { expect, test } from "vitest";
import { framesOf, membersAfter, strengthAt } from "./frames.ts";

const details: any = {
  accounts: [{ outInTurn: null }, { outInTurn: 3 }],
  timeline: { turns: [0, 1, 4], clans: [{ members: [2, 2, 1] }, { members: [2, 1] }] },
  trace: {
    isComplete: false,
    interactions: [
      [1, [0, 1, "warrior", 10, 10, 10, 5], [1, 1, "warrior", 10, 10, 5, 0]],
      [1, [1, 2, "healer", 20, 20, 0, 19], [0, 2, "healer", 20, 20, 0, 19]],
    ],
  },
};

test("pair by pair goes on by turns where the trace stops", () => {
  expect(framesOf(details, true).map(Object.values)).toEqual([
    [0, 0],
    [1, 1],
    [1, 2],
    [4, 2],
  ]);
  expect(framesOf(details, false).map(Object.values)).toEqual([
    [0, 0],
    [1, 2],
    [4, 2],
  ]);
});

test("a clan that goes out between two samples has nothing from that turn on", () => {
  expect([0, 1, 2, 3, 4].map((turn) => strengthAt(details, 1, "members", turn))).toEqual([2, 1, 1, 0, 0]);
});

test("members are whole until their interaction has been shown", () => {
  expect(membersAfter(details.trace, 1).map(({ share }) => share)).toEqual([0.5, 1, 0, 1]);
});
