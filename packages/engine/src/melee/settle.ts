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
import { attackIn, coinIn, healingIn, isFriendlyFire, NO_ACTION } from "./action.ts";
import type { Company } from "./board.ts";
import type { Pairing } from "./pairing.ts";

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
 * Applies the turn to one clan, once partners have swapped their actions, and moves its survivors up to `newStart`.
 * Clans must be settled in field order.
 */
export type Settle = (company: Company, newStart: number, ledger: Ledger) => void;

export function createSettle(states: Int32Array, spent: Int16Array, { words }: Pairing): Settle {
  return (company, to, ledger) => {
    const { states: shown, living } = company.board;
    const start = company.start | 0;
    const newStart = to | 0;
    const size = company.size | 0;
    const ownWarrior = packState(clanIdOf(states[start]!), false, 0, 0);
    const friendlyBefore = ledger.lostToFriends;
    let survivors = 0;
    let total = 0;
    let damages = 0;
    let penalties = 0;
    let ageing = 0;

    for (let member = 0; member < size; member = (member + 1) | 0) {
      const position = (start + member) | 0;
      const action = words[position]!;
      let state = states[position]!;
      if (action === NO_ACTION) {
        ledger.decisions--;
      } else {
        const points = spent[position]!;
        const penalty = penaltyFor(points);
        penalties = (penalties + penalty) | 0;
        let damage = damageTaken(attackIn(action), points, coinIn(action));
        const unhealed = (hitPointsOf(state) - penalty - damage) | 0;
        let balance = (unhealed + healingIn(action)) | 0;
        if (balance < 0) {
          damage = (damage + balance) | 0;
          balance = 0;
        }
        damages = (damages + damage) | 0;
        if (isFriendlyFire(action, ownWarrior)) ledger.lostToFriends += damage;
        const max = maxHitPointsOf(state);
        ageing = (ageing + ((max - 1 - unhealed) >>> 31)) | 0;
        state = aged(state, hitPointsAfter(balance, max));
      }
      const slot = living[member]!;
      const hitPoints = hitPointsOf(state);
      shown[slot] = state;
      living[survivors] = slot;
      states[(newStart + survivors) | 0] = state;
      // The next survivor overwrites a member that has fallen.
      survivors = (survivors + ((0 - hitPoints) >>> 31)) | 0;
      total = (total + hitPoints) | 0;
    }

    ledger.gainedByHealing += total - ledger.hitPoints + damages + penalties + ageing;
    ledger.hitPoints = total;
    ledger.lostToEnemies += damages - (ledger.lostToFriends - friendlyBefore);
    ledger.lostToPenalties += penalties;
    ledger.lostToAgeing += ageing;
    ledger.decisions += size;
    company.start = newStart;
    company.size = survivors;
  };
}
