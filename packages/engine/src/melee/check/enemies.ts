// Generates the enemies of a simulated round.
import {
  FREE_POINTS,
  hitPointsOf,
  MAX_HIT_POINTS,
  maxHitPointsOf,
  packState,
  payablePoints,
  typeOf,
} from "@clanmelee/sdk/internal";
import type { Random } from "../../random.ts";
import { HEALTH_SHARES, HIT_POINT_STEPS } from "./synthetic-states.ts";

export interface Opposition {
  budget: number;
  enemyIds: number[];
  random: Random;
}

export const SIMULATED_TURNS = 60;

/** Returns a state that a real enemy could have in this turn: within the budget, aged, and unhurt at first. */
export function syntheticEnemy({ budget, enemyIds, random }: Opposition, healer: boolean, turn: number): number {
  const pick = (choices: number[]): number => choices[random.below(choices.length)]!;
  const max = Math.min(pick(HIT_POINT_STEPS), Math.min(budget, MAX_HIT_POINTS) - (turn - 1));
  return packState(pick(enemyIds), healer, turn === 1 ? max : Math.ceil(max * pick(HEALTH_SHARES)), max);
}

/**
 * Returns an enemy's answer to a member that has `hitPointsLeft` after its own penalty. Warriors wear the member down
 * over its life and never take its last hit point, so that it also decides when it is hurt and when it is nearly out.
 */
export function enemyPoints(
  { random }: Opposition,
  enemy: number,
  member: number,
  hitPointsLeft: number,
  turn: number,
): number {
  if (typeOf(enemy) === "healer") return random.below(2) * FREE_POINTS;
  const max = maxHitPointsOf(member);
  const lifeLeft = 1 - (turn - 1) / Math.min(SIMULATED_TURNS, max + turn - 1);
  return payablePoints(hitPointsLeft - Math.ceil(max * lifeLeft ** 3), hitPointsOf(enemy));
}
