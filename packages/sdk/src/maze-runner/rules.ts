/** The numbers of the game. */
export const RULES = {
  /** You make one move in each tick. */
  ticksPerSecond: 5,
  health: 100,
  lives: 3,
  bullets: 6,
  bombDamage: { "small-bomb": 10, "big-bomb": 100 },
  giftHealth: 10,
  giftBullets: 6,
  giftPoints: 20,
  armourTicks: 50,
  /** For each hit on a monster, and for shooting a bomb. */
  hitPoints: 10,
  /** These two are paid at the exit. The second is divided by the seconds that you took. */
  lifeBonus: 100,
  timeBonus: 1000,
  /** A chaser comes for you when it is at most this many steps away. It takes a step every second tick. */
  chaseSteps: 8,
} as const;

export type MonsterKind = "guard" | "chaser" | "shooter";

export interface MonsterRules {
  /** How many hits destroy it. */
  readonly health: number;
  readonly damage: number;
  /** How far it attacks, in a straight line. */
  readonly reach: number;
  /** It attacks when you have ended this many ticks in a row within its reach. */
  readonly windUpTicks: number;
}

export const MONSTERS: Readonly<Record<MonsterKind, MonsterRules>> = {
  guard: { health: 3, damage: 20, reach: 1, windUpTicks: 3 },
  chaser: { health: 2, damage: 10, reach: 1, windUpTicks: 2 },
  shooter: { health: 2, damage: 15, reach: 6, windUpTicks: 4 },
};
