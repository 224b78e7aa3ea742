import { balanceOf } from "@clanmelee/engine/melee/balance";
import { expect, test } from "vitest";
import { lessonOf } from "./lesson.ts";

const UNHURT = { lostToEnemies: 0, lostToFriends: 0, lostToPenalties: 0, lostToAgeing: 0, gainedByHealing: 0 };
const beaten = (spent: number) => ({
  ...UNHURT,
  members: 5,
  decisions: 9,
  outInTurn: 3,
  spent,
  lostToEnemies: spent,
  hitPoints: 0,
});

test.each([
  [478, "It spent only 478 of its 9,560 hit points, and the rest never played."],
  [7000, expect.stringMatching(/spent only 7,000 .* enemy warriors/)],
  [9550, "Its largest loss was to enemy warriors."],
])("a clan that spent %d of 9,560", (spent, lesson) => {
  expect(lessonOf(balanceOf(beaten(spent), 9560))).toEqual(lesson);
});

test("a clan that forfeited has nothing left, and the winner keeps its own", () => {
  const account = { ...beaten(200), lostToEnemies: 72, hitPoints: 128 };
  expect(balanceOf(account, 200)).toMatchObject({ lostToForfeit: 128, hitPoints: 0 });
  expect(balanceOf({ ...account, outInTurn: null }, 200)).toMatchObject({ lostToForfeit: 0, hitPoints: 128 });
});
