import type { Size } from "@clanmelee/grid";
import type { EnemyKind, Goal, ItemKind } from "@clanmelee/sdk/dungeon";
import { SWORD_HITS } from "../rules/dungeon.ts";
import { ENEMY_KINDS, GOALS, type Design } from "./design.ts";

/** Something across the only way from the entrance to the exit. */
export type Gate = "boulder" | "pit" | "door";

export interface Recipe {
  /** The size is counted in rooms. */
  size: Size;
  goals: Goal[];
  /**
   * The gates are in order. Enemies wait behind the last, which must be a pit, since a pit is filled with a sword
   * equipped.
   */
  gates: Gate[];
  /** How much of the way the gates are spread over. */
  gatedShare: number;
  looseBoulders: number;
  loosePits: number;
  switches: number;
  /** They lie before the first gate. */
  weapons: ItemKind[];
  finds: ItemKind[];
  /** A vault is one more treasure, behind a boulder that only a bomb or hovering gets past. */
  hasVault: boolean;
  enemies: EnemyKind[];
  /** These enemies start before the first gate. */
  earlyEnemies: EnemyKind[];
}

export const CAMPAIGN_LEVELS = 10;
const CUSTOM_SWITCHES = 3;
const SPARE_ARROWS = 2;

const times = <Thing>(count: number, thing: Thing): Thing[] => Array<Thing>(count).fill(thing);

const swordsFor = (enemies: number): ItemKind[] => times(Math.max(1, Math.ceil(enemies / SWORD_HITS)), "sword");

/** Levels are numbered from 1. */
export function campaignRecipe(level: number): Recipe {
  const from = <Thing>(first: number, ...things: Thing[]): Thing[] => (level >= first ? things : []);
  const enemies = [...from(8, ...ENEMY_KINDS), ...from<EnemyKind>(10, "hunter", "hound")];
  const earlyEnemies = [...from<EnemyKind>(9, "hunter"), ...from<EnemyKind>(10, "strategist")];
  return {
    size: { width: level >= 6 ? 6 : 5, height: level >= 4 ? 4 : 3 },
    goals: ["exit"],
    gates: [...from<Gate>(2, "boulder"), ...from<Gate>(5, "door"), ...from<Gate>(4, "pit")],
    gatedShare: enemies.length > 0 ? 0.7 : 1,
    looseBoulders: level >= 2 ? 3 : 0,
    loosePits: level >= 4 ? Math.floor(level / 2) : 0,
    switches: level >= 6 ? 1 : 0,
    weapons: from(7, ...swordsFor(enemies.length + earlyEnemies.length), "arrow", "arrow", "bomb"),
    finds: [...times<ItemKind>(level >= 3 ? level : 0, "treasure"), ...from<ItemKind>(9, "hover", "invisible")],
    hasVault: level >= 7,
    enemies,
    earlyEnemies,
  };
}

export function customRecipe(design: Design): Recipe {
  const enemies = ENEMY_KINDS.flatMap((kind) => times(design.enemies[kind], kind));
  return {
    size: { width: 6, height: 4 },
    goals: GOALS.filter((goal) => design.goals.includes(goal)),
    gates: ["door", "pit"],
    gatedShare: 0.55,
    looseBoulders: 2,
    loosePits: 3,
    switches: design.goals.includes("switches") ? CUSTOM_SWITCHES : 0,
    weapons: [...swordsFor(enemies.length), ...times<ItemKind>(design.enemies.coward + SPARE_ARROWS, "arrow"), "bomb"],
    finds: [...times<ItemKind>(design.treasures, "treasure"), "hover", "invisible"],
    hasVault: false,
    enemies,
    earlyEnemies: [],
  };
}
