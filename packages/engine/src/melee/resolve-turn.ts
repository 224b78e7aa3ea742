import {
  aged,
  clanIdOf,
  packState,
  damageTaken,
  hitPointsAfter,
  hitPointsOf,
  maxHitPointsOf,
  penaltyFor,
} from "@clanmelee/sdk/internal";
import { actionOf, healingIn, isAttackBy, NO_ACTION, pointsIn } from "./action.ts";
import type { ClanRange } from "./shared-buffer.ts";
import { coinMask, type Coins } from "./coins.ts";
import type { Pairing } from "./pairing.ts";
import { createCompact } from "./compact.ts";

/**
 * Running totals of where one clan's hit points went. Damage counts as far as there were hit points to take, and healing
 * as far as the maximum let it. Ageing is the point that a member loses when nothing else brings it under its new maximum.
 */
export interface Ledger {
  hitPoints: number;
  lostToEnemies: number;
  lostToFriends: number;
  lostToPenalties: number;
  lostToAgeing: number;
  gainedByHealing: number;
  decisions: number;
}

/**
 * Applies the turn to one clan, once partners have swapped their actions, and moves its survivors to `newStart`. Clans
 * must be resolved in the order of their positions.
 */
export type ResolveTurn = (range: ClanRange, newStart: number, turn: number, ledger: Ledger) => void;

export function createResolveTurn(
  states: Int32Array,
  spent: Int16Array,
  { words }: Pairing,
  { bytes }: Coins,
): ResolveTurn {
  // This is a separate loop, because together with `interact` it would need more registers than there are.
  const compact = createCompact(states);

  /** Updates each member's state in place, and adds its losses to the ledger. Returns the sum of those losses. */
  function interact(range: ClanRange, turn: number, ledger: Ledger): number {
    const start = range.start | 0;
    const end = (start + range.size) | 0;
    const coin = coinMask(turn);
    const weakestOwnAttack = actionOf(packState(clanIdOf(states[start]!), false, 0, 0), 1);
    // These change nothing. V8 keeps an array's address in a register only if it has used it before the loop.
    words[start]! |= 0;
    spent[start]! |= 0;
    bytes[start]! |= 0;
    let idle = 0;
    let damages = 0;
    let friendlyFire = 0;
    let penalties = 0;
    let ageing = 0;

    for (let position = start; position < end; position = (position + 1) | 0) {
      const action = words[position]!;
      const state = states[position]!;
      const points = spent[position]!;
      if (action === NO_ACTION) {
        idle = (idle + 1) | 0;
        continue;
      }
      const penalty = penaltyFor(points);
      const healing = healingIn(action);
      let damage = damageTaken((pointsIn(action) - healing) | 0, points, bytes[position]! & coin);
      const unhealed = (hitPointsOf(state) - penalty - damage) | 0;
      const max = maxHitPointsOf(state);
      let hitPoints = hitPointsAfter((unhealed + healing) | 0, max);
      if (hitPoints < 0) {
        damage = (damage + hitPoints) | 0;
        hitPoints = 0;
      }
      states[position] = aged(state, hitPoints);
      penalties = (penalties + penalty) | 0;
      damages = (damages + damage) | 0;
      if (isAttackBy(action, weakestOwnAttack)) friendlyFire = (friendlyFire + damage) | 0;
      ageing = (ageing + ((max - 1 - unhealed) >>> 31)) | 0;
    }

    ledger.lostToEnemies += damages - friendlyFire;
    ledger.lostToFriends += friendlyFire;
    ledger.lostToPenalties += penalties;
    ledger.lostToAgeing += ageing;
    ledger.decisions += end - start - idle;
    return damages + penalties + ageing;
  }

  return (range, newStart, turn, ledger) => {
    const lost = interact(range, turn, ledger);
    const hitPoints = compact(range, newStart);
    ledger.gainedByHealing += hitPoints - ledger.hitPoints + lost;
    ledger.hitPoints = hitPoints;
  };
}
