import { hitPointsOf, maxHitPointsOf, typeOf, type ClanMemberType } from "@clanmelee/sdk/internal";
import { NO_ACTION } from "./action.ts";
import type { Company } from "./board.ts";
import type { Field } from "./field.ts";
import { deskOf } from "./pairing.ts";

export interface TracedMember {
  entrant: number;
  /** Its place, from 1, among the members with hit points that the clan made. */
  member: number;
  type: ClanMemberType;
  hitPoints: number;
  maxHitPoints: number;
  points: number;
  hitPointsAfter: number;
}

export interface Interaction {
  turn: number;
  pair: [TracedMember, TracedMember];
}

/** A trace stops before the turn that would pass this. */
const MAX_INTERACTIONS = 20_000;

/** Writes down a small round, interaction by interaction. */
export class Trace {
  readonly interactions: Interaction[] = [];
  isComplete = true;

  /** Call it when the actions have been swapped, and call what it returns when the turn has been settled. */
  observe(field: Field, companies: (Company & { entrant: number })[], turn: number): () => void {
    const members = companies.reduce((sum, company) => sum + company.size, 0);
    this.isComplete &&= this.interactions.length + members / 2 <= MAX_INTERACTIONS;
    if (!this.isComplete) return () => {};

    const byPosition = companies.flatMap(({ board, entrant, start, size }) =>
      Array.from(board.living.subarray(0, size), (slot, index) => {
        const state = field.states[start + index]!;
        const points = field.spent[start + index]!;
        return (): TracedMember => ({
          entrant,
          member: slot + 1,
          type: typeOf(state),
          hitPoints: hitPointsOf(state),
          maxHitPoints: maxHitPointsOf(state),
          points,
          hitPointsAfter: hitPointsOf(board.states[slot]!),
        });
      }),
    );
    const { tickets, desks } = field.pairing;
    const partners = field.pairing.partners();
    const sitsOut = (position: number): boolean => desks[deskOf(tickets[position]!)] === NO_ACTION;
    return () =>
      byPosition.forEach((settled, position) => {
        const partner = partners[position]!;
        if (partner < position || sitsOut(position) || sitsOut(partner)) return;
        this.interactions.push({ turn, pair: [settled(), byPosition[partner]!()] });
      });
  }
}
