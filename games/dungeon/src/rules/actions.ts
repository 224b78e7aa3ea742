import { DIRECTIONS } from "@clanmelee/grid";
import type { Action } from "@clanmelee/sdk/dungeon";

/** More than any run can find, so a request for more is refused just like one for this many. */
export const TOO_MANY_ARROWS = 30;

/** Recordings refer to an action by its place in this list, so add to its end only. */
export const ACTIONS: readonly Action[] = [
  ...DIRECTIONS,
  "wait",
  "use",
  "drop",
  "light",
  "unequip",
  "drink hover",
  "drink invisible",
  "equip sword",
  "equip bomb",
  "equip key",
  ...Array.from({ length: TOO_MANY_ARROWS + 1 }, (_, count) => `equip arrows ${count}` as const),
];

const ARROWS_BY_ANY_NUMBER = /^equip arrows (-?(\d[\d.e+-]*|Infinity)|NaN)$/;

/** The place of a bot's answer in `ACTIONS`, or -1 if it is no action. */
export function placeOfAction(answer: unknown): number {
  const place = ACTIONS.indexOf(answer as Action);
  const isBadCount = place < 0 && typeof answer === "string" && ARROWS_BY_ANY_NUMBER.test(answer);
  return isBadCount ? ACTIONS.indexOf(`equip arrows ${TOO_MANY_ARROWS}`) : place;
}
