import type { Pokemon } from "./pokemon.ts";
import { CRITICAL_MULTIPLIER, type Move } from "./stats.ts";

/** 1.25 if the defender is weak to the attacker, 0.75 if it is strong against it, and otherwise 1. */
export function effectivenessOf(attacker: Pokemon, defender: Pokemon): number {
  if (defender.isWeakTo(attacker)) return 1.25;
  return defender.isEffectiveAgainst(attacker) ? 0.75 : 1;
}

export const roundDamage = (power: number, effectiveness: number, isCritical: boolean): number =>
  Math.max(1, Math.round(power * effectiveness * (isCritical ? CRITICAL_MULTIPLIER : 1)));

/** What this move would deal without a critical hit. It changes nothing. */
export function damageOf(attacker: Pokemon, move: Move, defender: Pokemon): number {
  if (typeof move?.modifier !== "number") {
    throw new TypeError(
      `damageOf needs one of the attacker's moves, such as attacker.moves[0], and not ${JSON.stringify(move)}.`,
    );
  }
  return roundDamage(attacker.attackDamage * move.modifier, effectivenessOf(attacker, defender), false);
}
