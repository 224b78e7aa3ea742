import type { Position, Size } from "../grid/index.ts";

/** The ground of a square. Boulders, items and enemies stand on it. */
export type Tile = "floor" | "wall" | "pit" | "switch" | "closed door" | "open door" | "exit";

/** What fits in a hand. */
export type Equipment = "sword" | "arrow" | "bomb" | "key";
export type ItemKind = Equipment | "treasure" | "hover" | "invisible";
export type EnemyKind = "hunter" | "strategist" | "hound" | "coward";
export type Goal = "enemies" | "switches" | "treasure" | "exit";

/** It lies on the ground, and you pick it up by stepping onto it. "hover" and "invisible" are potions. */
export interface Item extends Position {
  kind: ItemKind;
}

export interface Enemy extends Position {
  kind: EnemyKind;
}

export interface LitBomb extends Position {
  /** The actions that you have left before it explodes. */
  fuse: number;
}

export interface Hero extends Position {
  /** Only of arrows can there be more than one. */
  hand: { kind: Equipment; count: number } | null;
  /** How many you have of each, not counting what is in your hand. */
  inventory: Record<ItemKind, number>;
  /** What is left of the sword that you would strike with. */
  swordHits: number;
  isHovering: boolean;
  /** 0 when enemies and bombs can harm you. */
  invisibleTicks: number;
}

/** All that a person at the screen can see. It is a copy: changing it changes nothing in the game. */
export interface Situation extends Size {
  /** From 1. */
  level: number;
  /** From 0 in each level. */
  tick: number;
  /** The actions that you have left for this level, with this one. */
  ticksLeft: number;
  /** All of them must be met, the exit last. */
  goals: Goal[];
  /** The rows from the top, with a character for each square. `tileAt` reads it for you. */
  map: string[];
  me: Hero;
  /** Null in a level that has none. */
  exit: Position | null;
  boulders: Position[];
  items: Item[];
  enemies: Enemy[];
  litBombs: LitBomb[];
}
