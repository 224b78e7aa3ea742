import { aged, damageTaken, hitPointsAfter, hitPointsOf, maxHitPointsOf, penaltyFor } from "@clanmelee/sdk/internal";
import { ABSENT, type Company, type Field } from "./field.ts";

/** Running totals of where one clan's hit points went. */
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
 * Applies the turn to one clan, and moves its survivors up to `newStart`. Clans must be settled in field order.
 *
 * A member cannot lose more than it has: what is over comes off the damage first, then off the penalty. Healing counts
 * as far as the maximum lets it, and ageing is the point that a member loses when nothing else brings it under that.
 */
export function settle(field: Field, company: Company, newStart: number, ledger: Ledger): void {
  const { states, partners, actions, coins } = field;
  const { start, size } = company;
  const { states: shown, living } = company.board;
  const end = start + size;
  let survivors = 0;
  let satOut = 0;
  let total = 0;
  let damages = 0;
  let friendly = 0;
  let penalties = 0;
  let ageing = 0;

  for (let position = start; position < end; position++) {
    const partner = partners[position]!;
    const received = actions[partner]!;
    const slot = living[position - start]!;
    let state = states[position]!;
    let hitPoints = hitPointsOf(state);

    if (received === ABSENT) {
      satOut++;
    } else {
      const points = Math.abs(actions[position]!);
      const attack = (0 - received) & (received >> 31);
      const healing = received + attack;
      const max = maxHitPointsOf(state);
      let penalty = penaltyFor(points);
      let damage = damageTaken(attack, points, (coins[position >> 5]! >> position) & 1);
      const unhealed = hitPoints - penalty - damage;
      hitPoints = hitPointsAfter(hitPoints, max, healing - damage - penalty);
      state = aged(state, hitPoints);
      shown[slot] = state;

      if (hitPoints === 0) {
        const over = Math.max(0, -(unhealed + healing));
        penalty -= Math.max(0, over - damage);
        damage = Math.max(0, damage - over);
      }
      damages = (damages + damage) | 0;
      friendly = (friendly + (damage & (((start - 1 - partner) & (partner - end)) >> 31))) | 0;
      penalties = (penalties + penalty) | 0;
      ageing = (ageing + ((max - 1 - unhealed) >>> 31)) | 0;
    }

    states[newStart + survivors] = state;
    living[survivors] = slot;
    survivors = (survivors + ((0 - hitPoints) >>> 31)) | 0;
    total = (total + hitPoints) | 0;
  }

  ledger.gainedByHealing += total - ledger.hitPoints + damages + penalties + ageing;
  ledger.hitPoints = total;
  ledger.lostToEnemies += damages - friendly;
  ledger.lostToFriends += friendly;
  ledger.lostToPenalties += penalties;
  ledger.lostToAgeing += ageing;
  ledger.decisions += size - satOut;
  company.start = newStart;
  company.size = survivors;
}
