import { DIRECTIONS } from "@clanmelee/grid";
import type { Action } from "@clanmelee/sdk/dungeon";

/** No run can find this many, so a request for more is refused just like one for this many. */
export const TOO_MANY_ARROWS = 30;

/** Recordings refer to an action by its index in this list, so add only to its end. */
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

/** Returns the index of a bot's answer in `ACTIONS`, or -1 if it is not an action. */
export function placeOfAction(answer: unknown): number {
  const place = ACTIONS.indexOf(answer as Action);
  const isBadCount = place < 0 && typeof answer === "string" && ARROWS_BY_ANY_NUMBER.test(answer);
  return isBadCount ? ACTIONS.indexOf(`equip arrows ${TOO_MANY_ARROWS}`) : place;
}
