import type { Direction } from "../grid/index.ts";

/** What an adventurer does in one tick. */
export type Action =
  | Direction
  | "wait"
  /** Takes the item from the inventory into your hand, and puts back what was there. */
  | "equip sword"
  | "equip bomb"
  | "equip key"
  /** Such as "equip arrows 3". */
  | `equip arrows ${number}`
  /** Puts what is in your hand back into the inventory. */
  | "unequip"
  /** Attacks from afar with the sword or an arrow in your hand. With a bomb it drops it, and the next time lights it. */
  | "use"
  /** Lays the bomb in your hand on your square. */
  | "drop"
  /** Lights a bomb that lies on your square or next to it. */
  | "light"
  | "drink hover"
  | "drink invisible";
