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
import { attackIn, healingIn, isFriendlyFire, NO_ACTION } from "./action.ts";
import type { Company } from "./board.ts";
import { coinOf, deskOf, type Pairing } from "./pairing.ts";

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
 * Applies the turn to one clan, once the desks hold the partners' actions, and moves its survivors up to `newStart`.
 * Clans must be settled in field order.
 */
export type Settle = (company: Company, newStart: number, ledger: Ledger) => void;

export function createSettle(states: Int32Array, spent: Int16Array, { tickets, desks }: Pairing): Settle {
  return (company, to, ledger) => {
    const { states: shown, living } = company.board;
    const start = company.start | 0;
    const newStart = to | 0;
    const size = company.size | 0;
    const ownWarrior = packState(clanIdOf(states[start]!), false, 0, 0);
    let survivors = 0;
    let total = 0;
    let damages = 0;
    let penalties = 0;
    let ageing = 0;
    const friendlyBefore = ledger.lostToFriends;

    for (let member = 0; member < size; member++) {
      const position = (start + member) | 0;
      const ticket = tickets[position]!;
      const action = desks[deskOf(ticket)]!;
      const slot = living[member]!;
      const points = spent[position]!;
      let state = states[position]!;
      let hitPoints = hitPointsOf(state);

      if (action === NO_ACTION) {
        ledger.decisions--;
      } else {
        const max = maxHitPointsOf(state);
        const penalty = penaltyFor(points);
        const damage = damageTaken(attackIn(action), points, coinOf(ticket));
        const unhealed = (hitPoints - penalty - damage) | 0;
        const balance = (unhealed + healingIn(action)) | 0;
        hitPoints = hitPointsAfter(balance, max);
        damages = (damages + damage) | 0;
        penalties = (penalties + penalty) | 0;
        ageing = (ageing + ((max - 1 - unhealed) >>> 31)) | 0;
        if (isFriendlyFire(action, ownWarrior)) ledger.lostToFriends += damage + Math.min(0, balance);
        if (hitPoints <= 0) {
          damages = (damages + Math.min(0, balance)) | 0;
          shown[slot] = aged(state, 0);
          continue;
        }
        state = aged(state, hitPoints);
      }
      shown[slot] = state;
      living[survivors] = slot;
      states[(newStart + survivors) | 0] = state;
      survivors = (survivors + 1) | 0;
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
