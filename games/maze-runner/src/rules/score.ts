import { RULES } from "@clanmelee/sdk/maze-runner";
import type { Run } from "./run.ts";
import { TICK_MS } from "./tick.ts";

export interface Tally {
  points: number;
  lifeBonus: number;
  timeBonus: number;
  score: number;
}

/** The bonuses are paid only at the exit, or dying at once and standing still would both earn them. */
export function tally({ me, ending, ticks }: Run, milliseconds: number = ticks * TICK_MS): Tally {
  const hasEscaped = ending === "escaped";
  const lifeBonus = hasEscaped ? RULES.lifeBonus * me.lives : 0;
  const timeBonus = hasEscaped ? Math.round((RULES.timeBonus * 1000) / milliseconds) : 0;
  return { points: me.points, lifeBonus, timeBonus, score: me.points + lifeBonus + timeBonus };
}
