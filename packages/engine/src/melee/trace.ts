import { hitPointsOf, maxHitPointsOf, typeOf, type ClanMemberType } from "@clanmelee/sdk/internal";
import { ABSENT, type Company, type Field } from "./field.ts";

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

  /** Call it when all have decided, and call what it returns when the turn has been settled. */
  observe(field: Field, companies: (Company & { entrant: number })[], turn: number): () => void {
    const members = companies.reduce((sum, company) => sum + company.size, 0);
    this.isComplete &&= this.interactions.length + members / 2 <= MAX_INTERACTIONS;
    if (!this.isComplete) return () => {};

    const byPosition = companies.flatMap(({ board, entrant, start, size }) =>
      Array.from(board.living.subarray(0, size), (slot, index) => {
        const state = field.states[start + index]!;
        const points = Math.abs(field.actions[start + index]!);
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
    return () =>
      byPosition.forEach((settled, position) => {
        const partner = field.partners[position]!;
        if (partner < position || field.actions[position] === ABSENT || field.actions[partner] === ABSENT) return;
        this.interactions.push({ turn, pair: [settled(), byPosition[partner]!()] });
      });
  }
}
