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

/** The place of a bot's answer in `ACTIONS`, or -1 if it is no action. */
export function placeOfAction(answer: unknown): number {
  const place = ACTIONS.indexOf(answer as Action);
  const isOutOfRange = place < 0 && typeof answer === "string" && /^equip arrows -?\d+$/.test(answer);
  return isOutOfRange ? ACTIONS.indexOf(`equip arrows ${TOO_MANY_ARROWS}`) : place;
}
